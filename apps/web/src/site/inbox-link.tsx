'use client';

import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { inboxQueries } from '../api/inbox-queries';
import { useSession } from '../session/session';

const POLL_MS = 30_000;
const MOST_COUNTED = 99;

/** How many items of the inbox are unread. A page with a socket is told; a banned player's asks now and then. */
export function useUnread(): number {
  const { profile, liveStatus } = useSession();
  const enabled = profile !== null && liveStatus === 'closed';
  return useQuery({ ...inboxQueries.unread, enabled, refetchInterval: POLL_MS }).data ?? 0;
}

export const inboxLabel = (unread: number): string => (unread > 0 ? `Inbox, ${unread} unread` : 'Inbox');

/** For the corner of a round button. */
export function UnreadMark(): ReactNode {
  const unread = useUnread();
  if (unread === 0) return null;
  return (
    <span
      key={unread}
      aria-hidden
      className="absolute top-0.5 right-0 grid h-4.5 min-w-4.5 animate-pop place-items-center rounded-full bg-ember-300 px-1 text-[0.7rem] leading-none font-bold text-ink"
    >
      {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
    </span>
  );
}

/** The header's way to the inbox. */
export function InboxLink(): ReactNode {
  const unread = useUnread();
  if (!useSession().profile) return null;
  return (
    <Link
      href="/inbox/"
      prefetch={false}
      title="Inbox"
      aria-label={inboxLabel(unread)}
      className="relative grid h-11 w-10 shrink-0 place-items-center rounded-full hover:bg-white/10"
    >
      <Inbox aria-hidden className="size-5 text-brass-300" />
      <UnreadMark />
    </Link>
  );
}
