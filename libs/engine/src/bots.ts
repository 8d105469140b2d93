import type { Move, ReadText } from './game.js';
import { botLevelOf, waitingFor, type Table } from './table.js';

/** The seats that the table waits for and that a bot plays. */
export const dueBotSeats = (table: Table): number[] => waitingFor(table).filter((seat) => botLevelOf(table, seat));

/** A bot is handed its seat's view and nothing more. */
export function chooseBotMove(
  table: Table,
  seat: number,
  readText: ReadText,
  random: () => number,
  level = botLevelOf(table, seat),
): Move {
  const { game, state, progress } = table;
  if (!state || !level) throw new Error(`No bot plays seat ${seat} of game ${table.id}.`);
  const view = {
    options: game.viewOptions(table.options, readText),
    state: game.view(state, { seat, readText }, null),
    you: seat,
    turn: progress.turn,
    round: progress.round,
  };
  return game.bots.choose(level, view, random);
}
