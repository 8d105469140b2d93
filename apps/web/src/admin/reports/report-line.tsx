import type { ReportSummary } from '@bluffhouse/contracts';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { isolated, listOfNames } from '../../lib/words';
import { CATEGORIES } from '../../moderation/categories';
import { Badge } from '../../ui/badge';
import { UserText } from '../../ui/user-text';
import { When } from '../../ui/when';
import { kindOf } from '../moderation/parts';

/** What a list shows of a report. */
export function ReportLine({ report }: { report: ReportSummary }): ReactNode {
  const { kind, player, partner, text, categories, complaintCount, createdAt } = report;
  const isCheating = kind === 'cheating';
  const words = isCheating ? listOfNames(partner ? [player, partner] : [player]) : text;
  return (
    <>
      <span className="flex items-center justify-between gap-2">
        <span className="truncate text-sm font-semibold text-brass-300">
          {isCheating ? 'Suspected of cheating' : `${isolated(player.name)}’s ${kindOf(report)}`}
        </span>
        <Badge tone={complaintCount > 1 ? 'ember' : 'plain'} icon={Flag}>
          {complaintCount}
          <span className="sr-only"> reported it</span>
        </Badge>
      </span>
      {words && <UserText inline text={words} className="line-clamp-2" />}
      <span className="flex justify-between gap-2 text-xs text-muted">
        <span className="truncate">{categories.map((category) => CATEGORIES[category].label).join(', ')}</span>
        <When at={createdAt} />
      </span>
    </>
  );
}
