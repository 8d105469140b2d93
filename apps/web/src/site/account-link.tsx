'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { isAuthPage } from '../session/return-path';
import { useSession } from '../session/session';
import { SignInLink } from '../session/sign-in-link';
import { useSiteAccess } from '../session/use-site-access';
import { Avatar } from '../ui/avatar';

/** The header's way to one's account, or to signing in. */
export function AccountLink(): ReactNode {
  const { profile, loading, failure } = useSession();
  const { guests } = useSiteAccess();
  const pathname = usePathname();
  if (!profile) {
    const pageAsksAlready = isAuthPage(pathname) || pathname === '/account/' || (!guests && pathname === '/');
    return !loading && !failure && !pageAsksAlready && <SignInLink tone="felt" size="sm" className="shrink-0" />;
  }
  return (
    <Link
      href="/account/"
      prefetch={false}
      className="-mr-2 flex min-h-11 min-w-11 items-center gap-1.5 rounded-full py-1 pr-2 pl-1 sm:gap-2 sm:pr-3 sm:pl-2 hover:bg-white/10"
    >
      <Avatar name={profile.name} className="text-xs" />
      <span className="sr-only">Your account: </span>
      <bdi className="line-clamp-3 leading-tight wrap-anywhere max-sm:text-xs">{profile.name}</bdi>
    </Link>
  );
}
