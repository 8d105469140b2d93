'use client';

import type { ReportStatus } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { useAddress } from '../../ui/address';
import { Loaded } from '../../ui/loaded';
import { usePaging } from '../../ui/pager';
import { Segmented, type Choice } from '../../ui/segmented';
import { Row, Rows, Split } from '../moderation/parts';
import { AdminHeading } from '../shell/heading';
import { ReportLine } from './report-line';
import { ReportPanel } from './report-panel';

const STATUSES: readonly Choice<ReportStatus>[] = [
  { value: 'open', label: 'Open' },
  { value: 'resolved', label: 'Resolved' },
  { value: 'dismissed', label: 'Dismissed' },
];
const SUBJECTS: readonly Choice<'text' | 'cheating' | null>[] = [
  { value: null, label: 'All' },
  { value: 'text', label: 'Text' },
  { value: 'cheating', label: 'Cheating' },
];
const SIDE_BY_SIDE = '(min-width: 64rem)';

export function ReportsPage(): ReactNode {
  const [query, change] = useAddress();
  const status = STATUSES.find(({ value }) => value === query.get('status'))?.value ?? 'open';
  const about = SUBJECTS.find(({ value }) => value === query.get('about'))?.value ?? undefined;
  const chosen = query.get('id');
  const paging = usePaging();
  const { cursor } = paging;
  const listed = useQuery(moderationQueries.reports({ status, about, cursor }, chosen === null));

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
      <Segmented
        label="About"
        hideLabel
        choices={SUBJECTS}
        value={about ?? null}
        onChange={(to) => change({ about: to, id: null })}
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
                <ReportLine report={report} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </>
  );

  return (
    <>
      <AdminHeading title="Reports" lead="Names, stories, chat and cheating that players reported." />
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
