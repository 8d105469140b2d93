'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { useSession } from '../session/session';
import { AccountLink } from './account-link';
import { Logo, useBrandFade, useSiteName } from './brand';
import { InboxLink } from './inbox-link';
import { OwnStatsLink } from './own-stats-link';

export function SiteHeader(): ReactNode {
  const { profile } = useSession();
  const [name, fade] = [useSiteName(), useBrandFade()];
  const isStaff = profile !== null && profile.role !== 'player';
  return (
    <header className="mx-auto flex h-14 w-full max-w-6xl shrink-0 items-center justify-between gap-3 px-4 sm:h-18 sm:px-6">
      <Link
        href="/"
        prefetch={false}
        className={cx(
          'group flex max-w-[55%] shrink-0 items-center gap-2.5 rounded-lg font-display text-xl font-semibold',
          fade,
        )}
      >
        <Logo className="text-2xl transition group-hover:rotate-12" logoClassName="h-8 max-w-16 sm:h-10 sm:max-w-32" />
        {/* A phone has no room for the house's name beside the staff's link, nor a small one beside a player's. */}
        <span
          dir="auto"
          className={cx(
            'line-clamp-2 leading-tight wrap-anywhere',
            name.length > 12 && 'max-sm:text-base',
            isStaff ? 'max-sm:sr-only' : profile && 'max-[24rem]:sr-only',
          )}
        >
          {name}
        </span>
      </Link>
      <nav aria-label="Site" className="flex min-w-0 items-center text-sm sm:gap-1 font-medium">
        {isStaff && (
          <Link
            href="/admin/"
            prefetch={false}
            className="shrink-0 rounded-lg px-2.5 py-2 text-brass-300 hover:bg-white/10"
          >
            Staff
          </Link>
        )}
        <InboxLink />
        <OwnStatsLink />
        <AccountLink />
      </nav>
    </header>
  );
}
