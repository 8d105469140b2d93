'use client';

import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { SECTIONS, type Section } from './sections';

function Count({ count }: { count: NonNullable<Section['count']> }): ReactNode {
  const { data = 0 } = useQuery(count);
  return (
    <span role="status" className="contents">
      {data > 0 && (
        <span
          key={data}
          className="min-w-5 animate-pop rounded-full bg-ember-500 px-1.5 text-center text-xs leading-5 font-semibold text-white"
        >
          {data}
          <span className="sr-only"> waiting</span>
        </span>
      )}
    </span>
  );
}

export function Navigation({ admin }: { admin: boolean }): ReactNode {
  const path = usePathname().replace(/\/?$/, '/');
  return (
    // On a phone the first four fill a row, so that a count that arrives moves no link to another.
    <nav aria-label="Staff" className="well max-sm:*:nth-[-n+4]:basis-[22%] flex shrink-0 flex-wrap p-1 sm:gap-1">
      {SECTIONS.filter(({ adminsOnly }) => admin || !adminsOnly).map(({ label, href, icon: Icon, alsoAt, count }) => {
        const current = path === href || alsoAt?.includes(path);
        return (
          <Link
            key={href}
            href={href}
            prefetch={false}
            aria-current={current ? 'page' : undefined}
            className={cx(
              'relative flex min-h-10 items-center justify-center gap-1 rounded-[0.65rem] px-1.5 text-[0.8125rem] max-lg:grow sm:gap-2 sm:px-3 sm:text-sm font-medium -outline-offset-2 transition',
              current ? 'bg-brass-400 text-ink' : 'hover:bg-white/10',
            )}
          >
            <Icon aria-hidden className="size-4 max-sm:hidden" />
            {label}
            {count && <Count count={count} />}
          </Link>
        );
      })}
    </nav>
  );
}
