import type { Stake } from '@bluffhouse/contracts';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';

export function StakeNotice({ stake }: { stake: Stake | null }): ReactNode {
  if (!stake) return null;
  return (
    <Notice icon={TriangleAlert}>
      You have a seat in a game that this concerns
      {stake.barred
        ? ', so another member of staff must deal with it.'
        : ', but no other staff can take it. You may act, and a sanction will say so.'}
    </Notice>
  );
}
