import { againstRules, forbidden } from '@bluffhouse/contracts';
import type { Decision } from '../decision.js';
import type { Tournament } from '../tournament.js';

export function senderOf({ context: { actor } }: Decision): string {
  if (actor.kind !== 'player') throw new Error(`A ${actor.kind} cannot send this command.`);
  return actor.playerId;
}

export function requireNotOver({ ending }: Tournament): void {
  if (!ending) return;
  throw againstRules('tournament-over', `This tournament ${ending.cancelReason ? 'was cancelled' : 'is over'}.`);
}

export function requireDirector(decision: Decision): void {
  if (senderOf(decision) !== decision.tournament.plan.directorId) {
    throw forbidden('not-director', 'Only the director can do that.');
  }
  requireNotOver(decision.tournament);
}

/** Nobody both decides a tournament and wins it. The director must agree to the cost, since it cannot be undone. */
export function forfeitDirector(decision: Decision, agrees: boolean | undefined, deed: string): void {
  const { directorForfeited, rounds } = decision.tournament;
  if (directorForfeited || rounds.length === 0) return;
  if (!agrees) throw againstRules('director-plays', `A director who plays and ${deed} ranks last. Confirm that first.`);
  decision.add({ type: 'DirectorForfeited', data: {} });
}
