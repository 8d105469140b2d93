import { againstRules, forbidden, MAX_TOURNAMENT_PLAYERS, type TournamentCommand } from '@bluffhouse/contracts';
import { digestOf } from '@bluffhouse/engine';
import type { Decision } from '../decision.js';
import { entrantOf, roundCount, type Tournament } from '../tournament.js';
import { forfeitDirector, requireNotOver, senderOf } from './checks.js';

/** Each entry is an event, so a tournament takes only so many. */
export const MOST_ENTRIES = { perPlayer: 20, inAll: 5000 };

function requireRoom(tournament: Tournament, playerId: string): void {
  const { plan, rounds, entrants, entries } = tournament;
  const isKnown = entrantOf(tournament, playerId) !== undefined;
  // Someone who has played may still come back for the final.
  if (rounds.length >= (isKnown ? roundCount(plan) : plan.rounds)) {
    throw againstRules('entries-closed', 'The last round has been seated, so it is too late to enter.');
  }
  if (!isKnown && entrants.length >= MAX_TOURNAMENT_PLAYERS) {
    throw againstRules('tournament-full', `All ${MAX_TOURNAMENT_PLAYERS} places are taken.`);
  }
  if (entries.filter((each) => each === playerId).length >= MOST_ENTRIES.perPlayer) {
    throw againstRules('too-many-entries', `You can enter one tournament ${MOST_ENTRIES.perPlayer} times.`);
  }
  if (!isKnown && entries.length >= MOST_ENTRIES.inAll) {
    throw againstRules('too-many-entries', 'Too many people have come and gone for this tournament to take more.');
  }
}

export function enter(decision: Decision, command: Extract<TournamentCommand, { type: 'EnterTournament' }>): void {
  const { tournament, context } = decision;
  const { plan, barred } = tournament;
  const playerId = senderOf(decision);
  const entrant = entrantOf(tournament, playerId);
  if (command.code !== plan.code) throw forbidden('wrong-code', "That is not this tournament's code.");
  if (entrant && !entrant.withdrawn) return;
  requireNotOver(tournament);
  if (barred.includes(playerId)) throw forbidden('removed', 'The director removed you from this tournament.');
  if (plan.settings.accountsOnly && context.senderIsGuest) {
    throw forbidden('accounts-only', 'This tournament is for players with an account.');
  }
  requireRoom(tournament, playerId);
  // As at a table, a block takes no place away, and is not named.
  if (context.senderIsBlocked && !entrant) {
    throw againstRules('seat-unavailable', 'No place is free for you in this tournament.');
  }
  // Until now they have had every power, at every table.
  if (playerId === plan.directorId && !entrant) forfeitDirector(decision, command.forfeit, 'enters after the start');
  const entropy = command.entropy ? digestOf(command.entropy) : (entrant?.entropy ?? '');
  decision.add({ type: 'PlayerEntered', data: { playerId, entropy, checksIn: command.checkIn ?? false } });
}

export function leave(decision: Decision): void {
  const playerId = senderOf(decision);
  const { tournament } = decision;
  if (!tournament.entries.includes(playerId)) throw forbidden('not-entered', 'You have not entered this tournament.');
  requireNotOver(tournament);
  if (entrantOf(tournament, playerId)?.withdrawn !== null) return;
  decision.add({ type: 'PlayerWithdrew', data: { playerId, reason: 'left' } });
}
