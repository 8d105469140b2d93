import type { LiveConnection, LiveStatus } from '@bluffhouse/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { api } from '../api/client';

export interface Live {
  /** Null until there is a player and their socket has first opened or failed. */
  readonly live: LiveConnection | null;
  readonly liveStatus: LiveStatus;
}

const NOT_CONNECTED: Live = { live: null, liveStatus: 'connecting' };
/** A phone that slept for longer than this may hold a socket that only looks open. */
const GAP_MS = 5_000;
const REOPEN_MS = 2_000;

/** One socket for the whole page, as the current player. It is `closed` while the server will not have them. */
export function useLive(playerId: string | undefined, onStatus: (status: LiveStatus) => void): Live {
  const [state, setState] = useState<Live & { playerId?: string }>(NOT_CONNECTED);
  const [reopenings, setReopenings] = useState(0);
  const hearStatus = useEffectEvent(onStatus);

  useEffect(() => {
    if (!playerId) return;
    const listening = new AbortController();
    const { signal } = listening;
    let reopening: ReturnType<typeof setTimeout> | undefined;
    const live = api().live({
      onStatus: (liveStatus, problem) => {
        if (signal.aborted) return;
        setState({ live, liveStatus, playerId });
        hearStatus(liveStatus);
        // If the page still shows this player by then, they have signed in afresh, with a new session.
        if (problem?.status !== 401 && problem?.status !== 409) return;
        reopening = setTimeout(() => setReopenings((count) => count + 1), REOPEN_MS);
      },
    });

    let hiddenAt = Date.now();
    const onVisibility = (): void => {
      if (document.hidden) hiddenAt = Date.now();
      else if (live.status === 'reconnecting' || Date.now() - hiddenAt > GAP_MS) live.reconnect();
    };
    document.addEventListener('visibilitychange', onVisibility, { signal });
    for (const change of ['online', 'offline']) addEventListener(change, () => live.reconnect(), { signal });

    return () => {
      listening.abort();
      clearTimeout(reopening);
      live.close();
      setState(NOT_CONNECTED);
    };
  }, [playerId, reopenings]);

  return state.playerId === playerId ? state : NOT_CONNECTED;
}
