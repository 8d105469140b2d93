import type { CaseNotice, View } from '@bluffhouse/contracts';
import { caseQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { notify } from '../ui/toasts';

export function hearOfCase({ kind, round, playerId }: CaseNotice, view: View | null, ownId?: string): void {
  invalidate(caseQueries.atTables);
  if (kind === 'reply' || playerId === ownId) return;
  const name = view?.seats.find((seat) => seat.playerId === playerId)?.name ?? 'A player';
  const deed = kind === 'appeal' ? 'appeals the ruling on' : 'disputes';
  notify(`${name} ${deed} round ${round}.${view?.status === 'playing' ? ' You can reply from the table menu.' : ''}`);
}
