import type { Profile } from '@bluffhouse/contracts';
import { useEffect, useEffectEvent } from 'react';
import { onOtherSession } from '../api/client';
import { accessOf } from '../api/query-client';
import { isolated } from '../lib/words';
import { notify } from '../ui/toasts';

const CHANNEL = 'bluffhouse.session';

/**
 * A browser's tabs share one cookie. Each says whom it shows, and one that hears of someone else asks the server again.
 * So does a tab that wakes, as it may have slept through the news, or whose request was refused for its session.
 */
export function useOtherTabs(profile: Profile | null | undefined, refresh: () => Promise<Profile | null>): void {
  const shown = profile === undefined ? null : `${accessOf(profile)} ${profile?.name ?? ''}`;

  const catchUp = useEffectEvent(() => {
    const sayWho = (now: Profile | null): void => {
      if (!now || profile === undefined || now.playerId === profile?.playerId) return;
      notify(`This browser is now playing as ${isolated(now.name)}.`);
    };
    refresh().then(sayWho, () => undefined);
  });

  useEffect(() => {
    if (shown === null) return;
    const channel = new BroadcastChannel(CHANNEL);
    channel.addEventListener('message', ({ data }) => data !== shown && catchUp());
    channel.postMessage(shown);
    return () => channel.close();
  }, [shown]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => !document.hidden && catchUp(), { signal });
    onOtherSession(() => catchUp(), signal);
    return () => listening.abort();
  }, []);
}
