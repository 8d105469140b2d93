import { againstRules, MIN_TOURNAMENT_PLAYERS, notFound, type TournamentCommand } from '@bluffhouse/contracts';
import { isoTime, type TextId } from '@bluffhouse/engine';
import type { Decision } from '../decision.js';
import { directorPlays, entrantOf, roundCount, tablesInPlay } from '../tournament.js';
import { forfeitDirector, requireDirector, requireNotOver } from './checks.js';
import { endPause, seatRound, withdrawThoseGone } from './rounds.js';

export const MOST_PAUSES = 100;

type Of<Type> = Extract<TournamentCommand, { type: Type }>;

export function start(decision: Decision): void {
  requireDirector(decision);
  if (decision.tournament.rounds.length > 0) {
    throw againstRules('already-started', 'This tournament has already started.');
  }
  withdrawThoseGone(decision);
  const { length } = decision.tournament.entrants;
  if (length < MIN_TOURNAMENT_PLAYERS) {
    const have = `${length} ${length === 1 ? 'has' : 'have'} entered`;
    throw againstRules(
      'too-few-players',
      `A tournament needs at least ${MIN_TOURNAMENT_PLAYERS} players, and ${have}.`,
    );
  }
  endPause(decision);
  seatRound(decision);
}

export function pause(decision: Decision): void {
  requireDirector(decision);
  const { pausedAt, pauses, rounds, plan } = decision.tournament;
  if (pausedAt) return;
  if (rounds.length === roundCount(plan)) throw againstRules('last-round', 'No round is left to hold back.');
  if (pauses >= MOST_PAUSES) throw againstRules('too-many-pauses', `A tournament takes ${MOST_PAUSES} pauses.`);
  decision.add({ type: 'TournamentPaused', data: {} });
}

export function resume(decision: Decision): void {
  requireDirector(decision);
  endPause(decision);
}

/** A second call can only bring the end forward. */
export function callTime(decision: Decision, { round, seconds = 0, forfeit }: Of<'CallTime'>): void {
  requireDirector(decision);
  const { tournament, context } = decision;
  if (tablesInPlay(tournament).length === 0) throw againstRules('no-games', 'No game is being played.');
  if (round !== undefined && round !== tournament.rounds.length) {
    throw againstRules('wrong-round', `This is round ${tournament.rounds.length}, not round ${round}.`);
  }
  const endsAt = isoTime(context.now + seconds * 1000);
  if (tournament.timeCalledFor && tournament.timeCalledFor <= endsAt) return;
  if (directorPlays(tournament)) forfeitDirector(decision, forfeit, 'calls time');
  decision.add({ type: 'TimeCalled', data: { endsAt } });
}

export function withdrawPlayer(decision: Decision, { playerId, bar, forfeit }: Of<'WithdrawPlayer'>): void {
  requireDirector(decision);
  const { tournament } = decision;
  if (!tournament.entries.includes(playerId)) throw notFound('player-not-entered', 'That player has not entered.');
  if (playerId === tournament.plan.directorId) throw againstRules('cannot-remove', 'To go yourself, withdraw.');
  if (bar ? tournament.barred.includes(playerId) : entrantOf(tournament, playerId)?.withdrawn !== null) return;
  if (directorPlays(tournament)) forfeitDirector(decision, forfeit, 'withdraws someone');
  decision.add({ type: 'PlayerWithdrew', data: { playerId, reason: bar ? 'barred' : 'director' } });
}

export function cancel(decision: Decision): void {
  requireDirector(decision);
  decision.add({ type: 'TournamentCancelled', data: { reason: 'director', noteId: null } });
}

export function cancelAsStaff(decision: Decision, noteId: TextId): void {
  if (decision.context.actor.kind !== 'staff') throw new Error('Only staff can send this command.');
  requireNotOver(decision.tournament);
  decision.add({ type: 'TournamentCancelled', data: { reason: 'staff', noteId } });
}
