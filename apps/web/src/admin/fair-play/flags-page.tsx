'use client';

import type { Flag, FlagStatus } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { listOfNames, plural } from '../../lib/words';
import { useAddress } from '../../ui/address';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { usePaging } from '../../ui/pager';
import { Segmented, type Choice } from '../../ui/segmented';
import { When } from '../../ui/when';
import { Row, Rows, Split } from '../moderation/parts';
import { AdminHeading } from '../shell/heading';
import { FlagPanel } from './flag-panel';
import { oddsInWords } from './odds';

const STATUSES: readonly Choice<FlagStatus>[] = [
  { value: 'open', label: 'Open' },
  { value: 'cleared', label: 'Cleared' },
];
const EMPTY: Record<FlagStatus, string> = {
  open: 'No flags. Players who seem to know each other’s hands appear here once their games have ended.',
  cleared: 'No flag has been cleared.',
};

function Summary({ flag: { players, oneIn, gameCount, flaggedAt } }: { flag: Flag }): ReactNode {
  return (
    <>
      <span className="text-sm font-semibold wrap-anywhere text-brass-300">{listOfNames(players)}</span>
      <span>Shared hands: {oddsInWords(oneIn)}</span>
      <span className="flex justify-between gap-2 text-xs text-muted">
        {plural(gameCount, 'game')}
        <When at={flaggedAt} />
      </span>
    </>
  );
}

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
                <Summary flag={flag} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </>
  );
}

export function FlagsPage(): ReactNode {
  const [query, change] = useAddress();
  const flagId = query.get('id');
  return (
    <>
      <AdminHeading title="Fair play" lead="Players whose moves fit a hand that they should not have seen." />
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
