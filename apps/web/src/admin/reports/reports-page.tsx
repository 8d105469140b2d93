'use client';

import type { ReportStatus, ReportSummary } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { CATEGORIES } from '../../moderation/categories';
import { useAddress } from '../../ui/address';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loaded';
import { usePaging } from '../../ui/pager';
import { Segmented, type Choice } from '../../ui/segmented';
import { When } from '../../ui/when';
import { kindOf, Row, Rows, Split } from '../moderation/parts';
import { AdminHeading } from '../shell/heading';
import { ReportPanel } from './report-panel';

const STATUSES: readonly Choice<ReportStatus>[] = [
  { value: 'open', label: 'Open' },
  { value: 'resolved', label: 'Resolved' },
  { value: 'dismissed', label: 'Dismissed' },
];
const SIDE_BY_SIDE = '(min-width: 64rem)';

export function ReportsPage(): ReactNode {
  const [query, change] = useAddress();
  const status = STATUSES.find(({ value }) => value === query.get('status'))?.value ?? 'open';
  const chosen = query.get('id');
  const paging = usePaging();
  const { cursor } = paging;
  const listed = useQuery(moderationQueries.reports({ status, cursor }, chosen === null));

  const firstId = listed.data?.reports[0]?.id;
  useEffect(() => {
    if (!chosen && firstId && matchMedia(SIDE_BY_SIDE).matches) change({ id: firstId });
  }, [chosen, firstId, change]);

  const moveOn = (): void => {
    const reports = listed.data?.reports ?? [];
    const place = reports.findIndex(({ id }) => id === chosen);
    change({ id: (reports[place + 1] ?? reports.find(({ id }) => id !== chosen))?.id ?? null });
  };

  const list = (
    <>
      <Segmented
        label="Status"
        hideLabel
        choices={STATUSES}
        value={status}
        onChange={(to) => change({ status: to, id: null })}
      />
      <Loaded query={listed}>
        {({ reports, next }) => (
          <Rows
            label="Reports"
            empty={
              status === 'open' ? 'All quiet. New reports appear here as they arrive.' : `Nothing has been ${status}.`
            }
            paging={paging}
            next={next}
          >
            {reports.map((report) => (
              <Row
                key={report.id}
                isChosen={report.id === chosen}
                onChoose={() => change({ id: report.id }, 'pushState')}
              >
                <Summary report={report} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </>
  );

  return (
    <>
      <AdminHeading title="Reports" lead="Names, stories and chat that players flagged." />
      <Split
        list={list}
        detail={chosen && <ReportPanel key={chosen} reportId={chosen} onMoveOn={moveOn} />}
        placeholder="A report opens here, with what was said around it."
        back="All reports"
        onBack={() => change({ id: null })}
      />
    </>
  );
}

function Summary({ report }: { report: ReportSummary }): ReactNode {
  const { player, text, categories, complaintCount, createdAt } = report;
  return (
    <>
      <span className="flex items-center justify-between gap-2">
        <span className="truncate text-sm font-semibold text-brass-300">
          <bdi>{player.name}</bdi>’s {kindOf(report)}
        </span>
        <Badge tone={complaintCount > 1 ? 'ember' : 'plain'} icon={Flag}>
          {complaintCount}
          <span className="sr-only"> reported it</span>
        </Badge>
      </span>
      {text && (
        <span dir="auto" className="line-clamp-2 wrap-anywhere">
          {text}
        </span>
      )}
      <span className="flex justify-between gap-2 text-xs text-muted">
        <span className="truncate">{categories.map((category) => CATEGORIES[category].label).join(', ')}</span>
        <When at={createdAt} />
      </span>
    </>
  );
}
