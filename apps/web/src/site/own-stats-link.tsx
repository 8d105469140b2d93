'use client';

import { ChartColumn } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';

/** The header's way to one's own page. */
export function OwnStatsLink(): ReactNode {
  if (!useSession().profile) return null;
  return (
    <Link
      href="/player/"
      prefetch={false}
      className="flex min-h-11 shrink-0 items-center gap-1.5 rounded-full px-2.5 hover:bg-white/10"
    >
      <ChartColumn aria-hidden className="size-5 text-brass-300" />
      <span className="max-sm:sr-only">Your stats</span>
    </Link>
  );
}
