'use client';

import { DOCUMENT_KINDS, type OwnSanction, type Standing } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { accountQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { useSession } from '../session/session';
import { documentPath } from '../site/documents';

const BannedPage = dynamic(() => import('./banned-page').then((module) => module.BannedPage));
const SanctionNotice = dynamic(() => import('./sanction-notice').then((module) => module.SanctionNotice));

const CLEAR: Standing = { ban: null, mute: null, ratedBan: null, notices: [] };
/** Nothing is pushed when a sanction runs out, and a banned player has no socket to be told on. */
const RECHECK_MS = 10_000;

const OPEN_TO_THE_BANNED = ['/inbox/', '/reports/', ...DOCUMENT_KINDS.map(documentPath)];

const askAgain = (): void => invalidate(accountQueries.standing);

const MuteContext = createContext<OwnSanction | null>(null);

/** The mute that staff have put on this player, if any. */
export const useMute = (): OwnSanction | null => use(MuteContext);

/** Shows a player, on whichever page they are, what staff have decided about them. */
export function StandingProvider({ children }: { children: ReactNode }): ReactNode {
  const { profile, live, liveStatus, refresh } = useSession();
  const playerId = profile?.playerId;
  const pathname = usePathname();
  // The server enforces every sanction, so a failure here only puts off the notice.
  const { data } = useQuery({
    ...accountQueries.standing,
    enabled: playerId !== undefined && (liveStatus === 'open' || liveStatus === 'closed'),
    refetchInterval: ({ state }) => ((state.data?.ban ?? state.data?.mute?.endsAt) ? RECHECK_MS : false),
    refetchIntervalInBackground: true,
  });
  const { mute, notices } = data ?? CLEAR;
  const [asideIds, setAsideIds] = useState<readonly string[]>([]);

  // The name or the role may have changed too.
  useEffect(() => live?.onStanding(() => void refresh().then(askAgain, askAgain)), [live, refresh]);

  // Only a new page opens the socket again, so a ban that has ended stays up until that loads.
  const [last, setLast] = useState<{ playerId?: string; ban: OwnSanction | null }>({ ban: null });
  if (data?.ban && data.ban !== last.ban) setLast({ playerId, ban: data.ban });
  const ban = last.playerId === playerId ? last.ban : null;
  const hasEnded = ban !== null && data?.ban === null;
  useEffect(() => {
    if (hasEnded) location.reload();
  }, [hasEnded]);

  if (ban) return OPEN_TO_THE_BANNED.includes(pathname) ? children : <BannedPage ban={ban} />;
  const notice = notices.find(({ id }) => !asideIds.includes(id));
  return (
    <MuteContext value={mute}>
      {children}
      {notice && (
        <SanctionNotice key={notice.id} sanction={notice} onPutAside={() => setAsideIds([...asideIds, notice.id])} />
      )}
    </MuteContext>
  );
}
