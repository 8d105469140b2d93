import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { ReportLine } from './report-line';

const MOST_SHOWN = 5;
const QUEUE = '/admin/reports/?about=cheating';

/** For the Fair play queue: the reports of cheating that have waited longest. */
export function CheatingReports(): ReactNode {
  const { data } = useQuery(moderationQueries.reports({ about: 'cheating' }, false));
  if (!data || data.reports.length === 0) return null;
  return (
    <section aria-label="Reported by players" className="mt-3 grid grid-cols-1 gap-2">
      <h2 className="eyebrow font-sans">Reported by players</h2>
      {data.reports.slice(0, MOST_SHOWN).map((report) => (
        <Link
          key={report.id}
          href={`${QUEUE}&id=${report.id}`}
          prefetch={false}
          className="well grid grid-cols-1 gap-1 px-3 py-2.5 transition hover:bg-white/10"
        >
          <ReportLine report={report} />
        </Link>
      ))}
      {data.reports.length > MOST_SHOWN && (
        <Link href={QUEUE} prefetch={false} className="link justify-self-start py-1 text-sm">
          All reports of cheating
        </Link>
      )}
    </section>
  );
}
