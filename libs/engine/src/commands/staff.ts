import { againstRules } from '@bluffhouse/contracts';
import type { Decision } from '../decision.js';
import type { RulingData } from '../events.js';
import { checkRuling, parseRuling, standingsUnder, withRuling } from '../rulings.js';
import { requireOpen } from './checks.js';

export interface MakeRuling extends Omit<RulingData, 'standings'> {
  readonly type: 'MakeRuling';
}

export type StaffCommand = MakeRuling | { readonly type: 'EndGame' };

function requireStaff({ context: { actor } }: Decision): void {
  if (actor.kind !== 'staff') throw new Error(`A ${actor.kind} cannot send this command.`);
}

/** A case takes one ruling, and one more on appeal. `supersedes` says which is meant, so of two at once one fails. */
export function makeRuling(decision: Decision, command: MakeRuling): void {
  requireStaff(decision);
  const { table } = decision;
  const { rulingId, caseId, round, supersedes, noteId, conflicted } = command;
  const ruling = parseRuling(table.game, command.ruling);
  const standing = table.rulings.find((each) => each.caseId === caseId);
  if ((standing?.rulingId ?? null) !== supersedes || standing?.supersedes) {
    throw againstRules('already-ruled', 'This case has been ruled on already.');
  }
  const made = { rulingId, caseId, round, supersedes, ruling, noteId, conflicted };
  checkRuling(table, made);
  const standings = table.result && standingsUnder(table, withRuling<typeof made>(table.rulings, made));
  decision.add({ type: 'RulingMade', data: { ...made, standings } });
}

export function endGame(decision: Decision): void {
  requireStaff(decision);
  requireOpen(decision.table);
  decision.add({ type: 'GameClosed', data: { reason: 'staff' } });
}
