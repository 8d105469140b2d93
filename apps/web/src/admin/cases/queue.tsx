'use client';

import type { CaseQueue } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { caseQueries } from '../../api/queries';
import { CaseCards } from '../../disputes/case-cards';
import { useSession } from '../../session/session';
import { useChoice } from '../../ui/address';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loaded';
import { Pager, usePaging } from '../../ui/pager';
import { Segmented } from '../../ui/segmented';
import { TableCode } from '../moderation/table-code';
import { AdminHeading } from '../shell/heading';

const QUEUES = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'decided', label: 'Decided' },
] as const;

const WORDS = {
  waiting: { lead: 'Oldest first.', empty: 'No case is waiting. A new one shows up here by itself.' },
  decided: { lead: 'Newest first.', empty: 'No case has been decided yet.' },
};

export function CaseQueuePage(): ReactNode {
  const { profile } = useSession();
  const [queue, setQueue] = useChoice<CaseQueue>('status', ['waiting', 'decided']);
  const paging = usePaging();
  const listed = useQuery(caseQueries.queue(queue, paging.cursor));
  return (
    <>
      <AdminHeading title="Cases" lead={WORDS[queue].lead}>
        <div className="w-48">
          <Segmented<CaseQueue> label="Show" hideLabel choices={QUEUES} value={queue} onChange={setQueue} />
        </div>
      </AdminHeading>
      <Loaded query={listed}>
        {({ cases, next }) => (
          <Pager paging={paging} next={next}>
            <CaseCards
              cases={cases}
              hrefOf={(id) => `/admin/case/?id=${id}`}
              empty={WORDS[queue].empty}
              extra={({ claim, code }) => (
                <>
                  <TableCode code={code} />
                  {claim && (
                    <Badge icon={Hand}>
                      {claim.playerId === profile?.playerId ? 'Yours' : <bdi>{claim.name}</bdi>}
                      {claim.stale && ', stale'}
                    </Badge>
                  )}
                </>
              )}
            />
          </Pager>
        )}
      </Loaded>
    </>
  );
}
