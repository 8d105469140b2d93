import { CLAIM_MINUTES, type StaffCase } from '@bluffhouse/contracts';
import { Hand, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { caseQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { EffectTable } from '../../disputes/effect';
import { Unsent } from '../../disputes/unsent';
import { isWaiting } from '../../disputes/words';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useAction } from '../../ui/use-action';
import { When } from '../../ui/when';
import { NextCase } from './next-case';
import { RulingForm } from './ruling-form';

const CONFLICTS = { 'own-game': 'You played in this game', 'own-ruling': 'This appeal is against your ruling' };

/** Where a case is claimed and ruled on, or its result is shown. */
export function RulingPanel({ shown }: { shown: StaffCase }): ReactNode {
  const { id, claim, stake, status, effect, seats } = shown;
  const { profile } = useSession();
  const { busy, run } = useAction();
  const { disputes } = api();
  const noteKey = `ruling-note ${id}`;
  if (!isWaiting(shown)) {
    return (
      <>
        <h2 className="text-xl">What this ruling changes</h2>
        <EffectTable effect={effect} seats={seats} />
        <Unsent draftKey={noteKey}>The case was ruled on before you sent this note.</Unsent>
        <NextCase after={id} />
      </>
    );
  }
  const rival = claim?.playerId === profile?.playerId ? null : claim;
  const mayTakeOver = !stake?.barred && (rival?.stale || profile?.role === 'admin');
  const claimButton = (label: string, change: () => Promise<unknown>): ReactNode => (
    <Button
      tone="felt"
      size="sm"
      icon={Hand}
      busy={busy}
      onClick={() => run(() => change().finally(() => invalidate(caseQueries.all)))}
    >
      {label}
    </Button>
  );
  return (
    <>
      <div className="flex min-h-9 items-center justify-between gap-3">
        <h2 className="text-xl">{status === 'appealed' ? 'Hear the appeal' : 'Your ruling'}</h2>
        {!claim && !stake?.barred && claimButton('Claim', () => disputes.claim(id))}
        {claim && !rival && claimButton('Release', () => disputes.release(id))}
        {rival && mayTakeOver && claimButton('Take over', () => disputes.claim(id, true))}
      </div>
      {stake && (
        <Notice icon={TriangleAlert}>
          {CONFLICTS[stake.reason]}
          {stake.barred
            ? ', so another member of staff must decide it.'
            : ', but no other staff can take it. You may rule, and the players will be told so.'}
        </Notice>
      )}
      {rival && (
        <Notice icon={Hand}>
          <bdi className="font-semibold">{rival.name}</bdi> has had this case since <When at={rival.at} />.
          {!mayTakeOver && !stake?.barred && ` You can take it over after ${CLAIM_MINUTES} minutes.`}
        </Notice>
      )}
      {rival || stake?.barred ? (
        <Unsent draftKey={noteKey}>Your note is kept, in case this comes back to you.</Unsent>
      ) : (
        <RulingForm key={status} shown={shown} noteKey={noteKey} />
      )}
    </>
  );
}
