import { createHash } from 'node:crypto';
import type { BotView, Command, CommandContext, PlayerFacts, RecordedEvent, Table } from '@bluffhouse/engine';
import { createTable, decide, digestOf } from '@bluffhouse/engine';
import {
  type DiceMove,
  liarsDice,
  type LiarsDiceTypes,
  type OptionsInput,
  type OptionsView,
  type StateView,
} from '@bluffhouse/liars-dice';

export type DiceView = BotView<OptionsView, StateView>;
export type Player = (view: DiceView, random: () => number) => DiceMove;

export interface Match {
  readonly player: Player;
  readonly rival: Player;
  readonly seats?: number;
  readonly options?: OptionsInput;
  readonly games: number;
  readonly seed: string;
}

const CODE = 'BOTSUP';
const readText = (): string => 'a forfeit';
const FACTS: PlayerFacts = { registered: new Set(), connected: new Set() };

export const bot =
  (level: string): Player =>
  (view, random) =>
    liarsDice.bots.choose(level, view, random);

function randomFrom(seed: string): () => number {
  let block = Buffer.from(seed);
  let offset = Infinity;
  return () => {
    if (offset >= block.length) [block, offset] = [createHash('sha512').update(block).digest(), 0];
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  };
}

export const idOf = (seat: number): string => `player-${seat}`;

export interface PlayedGame {
  readonly table: Table;
  readonly events: readonly RecordedEvent[];
}

/** Plays one game through the engine. `choose` is shown the whole table, secrets included. */
export function playTable(
  seats: number,
  options: OptionsInput,
  seed: string,
  choose: (table: Table, seat: number, random: () => number) => DiceMove,
): PlayedGame {
  const random = randomFrom(`choices ${seed}`);
  const as = (seat: number): CommandContext => ({
    commandId: 'command',
    actor: { kind: 'player', playerId: idOf(seat) },
    now: 0,
    newId: () => 'text',
    facts: FACTS,
  });
  const request = { gameId: 'game', code: CODE, game: liarsDice, hostId: idOf(0), seed: digestOf(seed), options };
  const created = createTable(request, as(0));
  const events = [...created.events];
  let { table } = created;
  const send = (seat: number, command: Command): void => {
    const decided = decide(table, command, as(seat));
    table = decided.table;
    events.push(...decided.events);
  };
  const join = { type: 'JoinGame', code: CODE };
  for (let seat = 1; seat < seats; seat++) send(seat, join);
  send(0, { type: 'StartGame' });
  while (table.status === 'playing') {
    const [seat = -1] = table.progress.waitingFor;
    send(seat, choose(table, seat, random));
  }
  return { table, events };
}

/** The engine's tables are of any game, and these are of Liar's Dice. */
export const stateOf = (table: Table): LiarsDiceTypes['state'] => table.state as LiarsDiceTypes['state'];

/** What a person in that seat sees. */
export function viewOf(table: Table, seat: number): DiceView {
  const state = stateOf(table);
  const options = liarsDice.viewOptions(state.options, readText);
  return {
    options,
    state: liarsDice.view(state, { seat, readText }, null),
    you: seat,
    turn: state.turn,
    round: state.round,
  };
}

/** Plays one game, each player seeing only their own view, and gives the ranks. */
export function playGame(players: readonly Player[], options: OptionsInput, seed: string): readonly number[] {
  const { table } = playTable(players.length, options, seed, (current, seat, random) => {
    const player = players[seat];
    if (!player) throw new Error('The game waits for nobody.');
    return player(viewOf(current, seat), random);
  });
  if (!table.ranks) throw new Error(`A game ended ${table.status}, with no ranks.`);
  return table.ranks;
}

/** The share of games that `player` wins outright against a table of `rival`s, taking each seat in turn. */
export function winRate({ player, rival, seats = 2, options = {}, games, seed }: Match): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const own = game % seats;
    const players = Array.from({ length: seats }, (_, seat) => (seat === own ? player : rival));
    const ranks = playGame(players, options, `${seed} ${game}`);
    const best = Math.min(...ranks);
    if (ranks.every((rank, seat) => (rank === best) === (seat === own))) wins++;
  }
  return wins / games;
}
