'use client';

import type { FlagStatus } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { useAddress } from '../../ui/address';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { usePaging } from '../../ui/pager';
import { Segmented, type Choice } from '../../ui/segmented';
import { Row, Rows, Split } from '../moderation/parts';
import { CheatingReports } from '../reports/cheating-reports';
import { AdminHeading } from '../shell/heading';
import { FlagPanel } from './flag-panel';
import { FlagSummary } from './flag-summary';

const STATUSES: readonly Choice<FlagStatus>[] = [
  { value: 'open', label: 'Open' },
  { value: 'cleared', label: 'Cleared' },
];
const EMPTY: Record<FlagStatus, string> = {
  open: 'No flags. Players who seem to know each other’s hands, or to be given their games, appear here once their games have ended.',
  cleared: 'No flag has been cleared.',
};

function Queue(): ReactNode {
  const [query, change] = useAddress();
  const status = query.get('status') === 'cleared' ? 'cleared' : 'open';
  const paging = usePaging();
  const listed = useQuery(fairPlayQueries.list({ status, cursor: paging.cursor }));
  const choose = (id: string) => () => change({ id }, 'pushState');
  return (
    <>
      <Segmented label="Flags" hideLabel choices={STATUSES} value={status} onChange={(to) => change({ status: to })} />
      {listed.data?.catchingUp && <Notice>Some games have yet to be weighed, so flags may be missing.</Notice>}
      <Loaded query={listed}>
        {({ flags, next }) => (
          <Rows label="Flags" empty={EMPTY[status]} paging={paging} next={next}>
            {flags.map((flag) => (
              <Row key={flag.id} isChosen={flag.id === query.get('id')} onChoose={choose(flag.id)}>
                <FlagSummary flag={flag} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      <CheatingReports />
    </>
  );
}

export function FlagsPage(): ReactNode {
  const [query, change] = useAddress();
  const flagId = query.get('id');
  return (
    <>
      <AdminHeading title="Fair play" lead="Players who seem to see each other’s hands, or to be given their games." />
      <Split
        list={<Queue />}
        detail={flagId ? <FlagPanel key={flagId} flagId={flagId} /> : null}
        placeholder="A flag opens here, with its evidence."
        back="All flags"
        onBack={() => change({ id: null })}
      />
    </>
  );
}
