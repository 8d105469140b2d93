'use client';

import type { OwnSanction, Standing } from '@bluffhouse/contracts';
import dynamic from 'next/dynamic';
import { createContext, use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { useSession } from '../session/session';

const BannedPage = dynamic(() => import('./banned-page').then((module) => module.BannedPage));
const SanctionNotice = dynamic(() => import('./sanction-notice').then((module) => module.SanctionNotice));

const CLEAR: Standing = { ban: null, mute: null, notices: [] };
/** Nothing is pushed when a sanction runs out, and a banned player has no socket to be told on. */
const RECHECK_MS = 10_000;

const MuteContext = createContext<OwnSanction | null>(null);

/** The mute that staff have put on this player, if any. */
export const useMute = (): OwnSanction | null => use(MuteContext);

/** Shows a player, on whichever page they are, what staff have decided about them. */
export function StandingProvider({ children }: { children: ReactNode }): ReactNode {
  const { profile, live, liveStatus, refresh } = useSession();
  const playerId = profile?.playerId;
  const [known, setKnown] = useState<Standing & { playerId?: string }>(CLEAR);
  const [asked, setAsked] = useState(0);
  const { ban, mute, notices } = known.playerId === playerId ? known : CLEAR;
  const askAgain = (): void => setAsked((count) => count + 1);

  const take = useEffectEvent((standing: Standing) => {
    if (ban && !standing.ban) location.reload();
    else setKnown({ ...standing, playerId });
  });
  useEffect(() => {
    if (!playerId || (liveStatus !== 'open' && liveStatus !== 'closed')) return;
    let stopped = false;
    // The server enforces every sanction, so a failure here only puts off the notice.
    api()
      .safety.standing()
      .then((standing) => stopped || take(standing))
      .catch(() => undefined);
    return () => void (stopped = true);
  }, [playerId, liveStatus, asked]);

  // The name or the role may have changed too.
  useEffect(() => live?.onStanding(() => void refresh().then(askAgain, askAgain)), [live, refresh]);

  const isWaiting = Boolean(ban ?? mute?.endsAt);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(askAgain, RECHECK_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);

  if (ban) return <BannedPage ban={ban} />;
  const [notice] = notices;
  return (
    <MuteContext value={mute}>
      {children}
      {notice && <SanctionNotice key={notice.id} sanction={notice} onAcknowledged={askAgain} />}
    </MuteContext>
  );
}
