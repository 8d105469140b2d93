import { againstRules, malformed } from '@bluffhouse/contracts';
import type { Decision } from '../decision.js';
import type { FinishReason } from '../events.js';
import type { Move } from '../game.js';
import { inheritanceOf } from '../inheritance.js';
import { rankSeats } from '../ranks.js';
import { isShielded } from '../rated-play.js';
import { standingsUnder } from '../rulings.js';
import { botLevelOf, holdOf, NO_SEAT, type Table } from '../table.js';
import { requireDirector, requireInPlay, requirePresent, requireSeated, requireTurn } from './checks.js';

/** Whether the player was away when their seat finished, or is now if it has not. */
export function hasWalkedOut(table: Table, seat: number): boolean {
  const { finished, away } = table.seats[seat] ?? {};
  return finished ? finished === 'away' : Boolean(away) && !isShielded(table, seat);
}

/** Those who rank last if the game finishes now: who were away when their seat finished, and hosts who forfeited. */
export function forfeitedSeats(table: Table, idle: readonly number[] = []): number[] {
  return [...table.seats.keys()].filter(
    (seat) => hasWalkedOut(table, seat) || idle.includes(seat) || table.removals.some(({ host }) => host === seat),
  );
}

export function finishGame(decision: Decision, reason: FinishReason, forfeited = forfeitedSeats(decision.table)): void {
  const { game, state, rulings } = decision.table;
  if (!state) throw new Error('The game has not started.');
  const result = { ranks: rankSeats(game.scores(state), forfeited), forfeited, reason };
  const standings = rulings.length > 0 && standingsUnder({ ...decision.table, result }, rulings);
  decision.add({ type: 'GameFinished', data: { ...result, ...(standings && { standings }) } });
}

export function finishIfOver(decision: Decision): void {
  if (decision.table.progress.over) finishGame(decision, 'played-out');
}

export function beginPlay(decision: Decision, entropies: string[], rated: boolean, tableRulesVersion: number): void {
  const { table } = decision;
  const { game, seats } = table;
  const playerIds = seats.map((seat) => seat.playerId);
  const versions = { rulesVersion: game.rulesVersion, tableRulesVersion };
  decision.add({ type: 'GameStarted', data: { playerIds, entropies, rated, ...versions } });
  decision.play((state, context) => game.start(state, { ...context, ...inheritanceOf(table) }));
}

/** Lets the game move on after a change in who is present. */
export function reconsider(decision: Decision): void {
  const { table } = decision;
  if (table.status !== 'playing' || holdOf(table)) return;
  decision.play((state, context) => table.game.reconsider?.(state, context));
  finishIfOver(decision);
}

function movingSeat(decision: Decision, { type }: Move): number {
  const { actor } = decision.context;
  if (actor.kind === 'bot') {
    if (botLevelOf(decision.table, actor.seat)) return actor.seat;
    throw againstRules('seat-taken-back', 'The player has taken this seat back.');
  }
  if (decision.table.arrangement && decision.table.game.hostMoves?.includes(type)) {
    requireDirector(decision, 'helps');
    return NO_SEAT;
  }
  const sitter = requireSeated(decision);
  if (decision.table.status === 'playing') requirePresent(sitter);
  return sitter.seat;
}

export function makeMove(decision: Decision, move: Move): void {
  const { table } = decision;
  const { game } = table;
  const seat = movingSeat(decision, move);
  if (!game.schemas.moves.some((schema) => schema.shape.type.value === move.type)) {
    throw malformed('unknown-command', `${move.type} is not a command of ${game.title}.`);
  }
  requireInPlay(table);
  if (move.turn !== undefined) requireTurn(table, move.turn);
  decision.play((state, context) => game.decide(state, seat, move, context));
  finishIfOver(decision);
}
