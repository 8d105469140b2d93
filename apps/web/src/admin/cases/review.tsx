'use client';

import { WHOLE_GAME, type StaffCase } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { caseQueries } from '../../api/queries';
import { Thread } from '../../disputes/thread';
import { CaseBadge, titleOf } from '../../disputes/words';
import { useFailure } from '../../lib/use-failure';
import { Replay } from '../../replay/replay';
import { DeadEnd } from '../../site/dead-end';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { TableCode } from '../moderation/table-code';
import { AdminHeading } from '../shell/heading';
import { batchPath } from '../voiding/words';
import { AskPlayers } from './ask-players';
import { HideText } from './hide-text';
import { RulingPanel } from './ruling-panel';

function Review({ shown }: { shown: StaffCase }): ReactNode {
  const { gameId, round, rulings, gameStatus, batchId } = shown;
  return (
    <div
      data-roomy
      className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23.5rem] xl:grid-rows-[auto_auto_1fr]"
    >
      <div className="col-span-full">
        <AdminHeading title={titleOf(shown)}>
          <TableCode code={shown.code} />
          {gameStatus === 'playing' && <Badge tone="mint">Still in play</Badge>}
          <CaseBadge of={shown} />
          <a href="#ruling" className="link py-1 text-sm xl:hidden">
            Go to the ruling
          </a>
        </AdminHeading>
      </div>
      <section aria-label="Reasons and replies" className="panel grid grid-cols-1 gap-4 p-4 xl:col-start-2">
        {batchId && (
          <Notice
            action={
              <ButtonLink href={batchPath(batchId)} tone="felt" size="sm">
                See them all
              </ButtonLink>
            }
          >
            This game was voided together with others. A ruling here is on this one alone.
          </Notice>
        )}
        <Thread of={shown} actionFor={(text) => <HideText shown={shown} text={text} />} />
        <AskPlayers shown={shown} />
      </section>
      <div className="grid min-w-0 grid-cols-1 gap-4 xl:sticky xl:top-[calc(var(--banner-height)+0.75rem)] xl:col-start-1 xl:row-span-2 xl:row-start-2">
        <Replay key={rulings.length} gameId={gameId} round={round === WHOLE_GAME ? undefined : round} disputed />
      </div>
      <section id="ruling" aria-label="Ruling" className="panel grid grid-cols-1 gap-3.5 p-4 xl:col-start-2">
        <RulingPanel shown={shown} />
      </section>
    </div>
  );
}

export function ReviewPage(): ReactNode {
  const id = useSearchParams().get('id') || 'none';
  const review = useQuery(caseQueries.review(id));
  const failure = useFailure(review);
  if (failure?.status === 404) {
    return (
      <DeadEnd title="No such case" action={<ButtonLink href="/admin/cases/">See the queue</ButtonLink>}>
        This link leads to no case.
      </DeadEnd>
    );
  }
  return (
    <Loaded query={review} title="Case">
      {(shown) => <Review key={id} shown={shown} />}
    </Loaded>
  );
}
