'use client';

import type { OwnReport } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { inboxQueries } from '../api/inbox-queries';
import { capitalised } from '../lib/words';
import { CATEGORIES } from '../moderation/categories';
import { Quote } from '../moderation/quote';
import { Badge } from '../ui/badge';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Pager, usePaging } from '../ui/pager';
import { When } from '../ui/when';
import { OwnPage } from './own-page';
import { REPORT_OUTCOMES, whatWasReported } from './words';

const BADGES = {
  open: <Badge tone="brass">Waiting</Badge>,
  resolved: <Badge tone="mint">Dealt with</Badge>,
  dismissed: <Badge>Dismissed</Badge>,
};

function Report({ report: { kind, players, category, comment, status, createdAt } }: { report: OwnReport }): ReactNode {
  const what = whatWasReported(kind, players);
  return (
    <li className="panel grid grid-cols-1 gap-1.5 p-3 sm:p-4">
      <p className="flex items-start justify-between gap-2 leading-snug font-semibold wrap-anywhere">
        {kind === 'cheating' || players.length === 0 ? capitalised(what) : what}
        {BADGES[status]}
      </p>
      <p className="text-sm text-muted">
        {CATEGORIES[category].label} · <When at={createdAt} />
      </p>
      {comment && <Quote className="text-sm">{comment}</Quote>}
      <p className="text-sm">{REPORT_OUTCOMES[status]}</p>
    </li>
  );
}

function Listing(): ReactNode {
  const paging = usePaging();
  const mine = useQuery(inboxQueries.reports(paging.cursor));
  return (
    <Loaded query={mine}>
      {({ reports, next }) => (
        <Pager paging={paging} next={next}>
          {reports.length === 0 ? (
            <p className="well px-6 py-10 text-center text-balance text-muted">
              You have reported nothing. If someone cheats or is abusive, report it from the table, its results or their
              page.
            </p>
          ) : (
            <ol aria-label="Your reports" className="grid grid-cols-1 gap-2.5">
              {reports.map((report) => (
                <Report key={report.id} report={report} />
              ))}
            </ol>
          )}
          <p className="text-center text-sm text-balance text-muted">
            Nobody is told who reported them, and what a moderator says to them stays between the two.
          </p>
        </Pager>
      )}
    </Loaded>
  );
}

export function MyReports(): ReactNode {
  const links = (
    <ButtonLink href="/inbox/" tone="felt" size="sm">
      Inbox
    </ButtonLink>
  );
  return (
    <OwnPage title="Your reports" links={links}>
      <Listing />
    </OwnPage>
  );
}
