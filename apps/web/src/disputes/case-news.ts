import type { CaseNotice, View } from '@bluffhouse/contracts';
import { caseQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { notify } from '../ui/toasts';
import { matterOf } from './words';

const DEEDS = { dispute: 'disputes', appeal: 'appeals the ruling on', question: 'asks about' };

export function hearOfCase({ kind, round, playerId }: CaseNotice, view: View | null, ownId?: string): void {
  invalidate(caseQueries.atTables);
  if (kind === 'reply' || playerId === ownId) return;
  const seated = view?.seats.find((seat) => seat.playerId === playerId)?.name ?? 'A player';
  const news = `${kind === 'question' ? 'A moderator' : seated} ${DEEDS[kind]} ${matterOf({ round }).toLowerCase()}.`;
  notify(view?.status === 'playing' ? `${news} You can reply from the table menu.` : news);
}
