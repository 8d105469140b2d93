import type { CaseSummary } from '@bluffhouse/contracts';
import { ChevronRight, Scale } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { plural } from '../lib/words';
import { UserText } from '../ui/user-text';
import { When } from '../ui/when';
import { CaseBadge, titleOf } from './words';

interface CaseCardsProps<Listed> {
  cases: readonly Listed[];
  hrefOf: (id: string) => string;
  /** Sits beside the status. */
  extra?: (listed: Listed) => ReactNode;
  empty: ReactNode;
}

function Opening({
  of: {
    messages: [first],
  },
}: {
  of: CaseSummary;
}): ReactNode {
  if (!first) return 'Staff voided this game together with others.';
  return (
    <>
      <bdi className="font-semibold text-brass-200">{first.name}</bdi>: <UserText inline text={first.text} />
    </>
  );
}

export function CaseCards<Listed extends CaseSummary>({
  cases,
  hrefOf,
  extra,
  empty,
}: CaseCardsProps<Listed>): ReactNode {
  if (cases.length === 0) {
    return (
      <div className="panel grid justify-items-center gap-3 px-6 py-12 text-center text-muted">
        <Scale aria-hidden className="size-10 text-brass-400" strokeWidth={1.25} />
        <p className="max-w-sm">{empty}</p>
      </div>
    );
  }
  return (
    <ul aria-label="Cases" className="grid grid-cols-1 gap-2.5">
      {cases.map((listed) => (
        <li key={listed.id} className="animate-fade">
          <Link
            href={hrefOf(listed.id)}
            prefetch={false}
            className="panel flex items-center gap-2 py-3 pr-2 pl-4 transition hover:border-brass-400/60"
          >
            <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                <span className="mr-1 font-display text-lg font-semibold">{titleOf(listed)}</span>
                <CaseBadge of={listed} />
                {extra?.(listed)}
              </div>
              <p className="line-clamp-2 wrap-anywhere">
                <Opening of={listed} />
              </p>
              <p className="text-sm text-muted">
                <When at={listed.openedAt} />
                {listed.messageCount > 0 && ` · ${plural(listed.messageCount, 'message')}`}
              </p>
            </div>
            <ChevronRight aria-hidden className="size-5 shrink-0 text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
