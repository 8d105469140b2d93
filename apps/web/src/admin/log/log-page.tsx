'use client';

import type { StaffLogLine } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { Quote } from '../../moderation/quote';
import { useAddress } from '../../ui/address';
import { Loaded } from '../../ui/loaded';
import { Pager, usePaging } from '../../ui/pager';
import { UserText } from '../../ui/user-text';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { TableCode } from '../moderation/table-code';
import { AdminHeading } from '../shell/heading';
import { batchPath } from '../voiding/words';
import { detailWords } from './detail-words';
import { actionWords, isFiltered, LogFilters, searchOf } from './log-filters';

export function LogPage(): ReactNode {
  const [query] = useAddress();
  const paging = usePaging();
  const { cursor } = paging;
  const log = useQuery(moderationQueries.log({ ...searchOf(query), cursor }));
  return (
    <>
      <AdminHeading title="Staff log" lead="Everything that staff did. No entry can be changed or removed." />
      <LogFilters />
      <Loaded query={log}>
        {({ entries, next }) => (
          <Pager paging={paging} next={next}>
            {entries.length === 0 ? (
              <p className="panel px-4 py-10 text-center text-muted">
                {isFiltered(query) ? 'No entry matches these filters.' : 'Staff have done nothing yet.'}
              </p>
            ) : (
              <ol aria-label="Entries" className="panel divide-y divide-line">
                {entries.map((entry) => (
                  <Entry key={entry.id} entry={entry} />
                ))}
              </ol>
            )}
          </Pager>
        )}
      </Loaded>
    </>
  );
}

function Entry({
  entry: { at, staff, action, player, gameId, code, caseId, note, text, newName, details },
}: {
  entry: StaffLogLine;
}): ReactNode {
  const links = [
    typeof details.reportId === 'string' && { label: 'Report', href: `/admin/reports/?id=${details.reportId}` },
    typeof details.flagId === 'string' && { label: 'Flag', href: `/admin/fair-play/?id=${details.flagId}` },
    typeof details.batchId === 'string' && { label: 'Games', href: batchPath(details.batchId) },
    caseId && { label: 'Case', href: `/admin/case/?id=${caseId}` },
    gameId && { label: 'Replay', href: `/admin/replay/?id=${gameId}` },
  ];
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-0.5 px-4 py-2.5 text-sm md:grid-cols-[9rem_10rem_minmax(0,1fr)_auto]">
      <span className="text-muted max-md:col-start-2 max-md:row-start-1">
        <When at={at} />
      </span>
      <span>
        <RecordLink player={staff} />
      </span>
      <div className="max-md:col-span-2">
        <p>
          <span className="font-semibold">{actionWords(action)}</span>
          {player && (
            <>
              {' · '}
              <RecordLink player={player} />
            </>
          )}
          <span className="wrap-anywhere text-muted">{detailWords(details).map((words) => ` · ${words}`)}</span>
        </p>
        {newName ? (
          <p className="wrap-anywhere">
            From “<bdi>{text}</bdi>” to “<bdi>{newName}</bdi>”
          </p>
        ) : (
          text && <Quote className="my-1">{text}</Quote>
        )}
        {note && (
          <p className="overflow-hidden text-muted">
            “<UserText inline text={note} />”
          </p>
        )}
      </div>
      <span className="flex items-baseline gap-3 empty:hidden">
        <TableCode code={code} />
        {links.map(
          (link) =>
            link && (
              <Link key={link.label} href={link.href} prefetch={false} className="link min-h-6">
                {link.label}
              </Link>
            ),
        )}
      </span>
    </li>
  );
}
