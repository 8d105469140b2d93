import type { SiteNotice } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { siteQueries } from '../api/queries';
import { store } from '../api/query-client';
import { useSession } from '../session/session';

const POLL_MS = 30_000;

/** The admins' notice. A page with a socket is told of each change, and one without asks now and then. */
export function useSiteNotice(): SiteNotice | null {
  const { live, liveStatus } = useSession();
  // While the server is away, the last notice stays: it may well say why.
  const { data } = useQuery({ ...siteQueries.notice, refetchInterval: liveStatus === 'open' ? false : POLL_MS });
  useEffect(() => live?.onNotice((latest) => store(siteQueries.notice, latest)), [live]);
  return data ?? null;
}
