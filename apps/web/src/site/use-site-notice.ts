import type { SiteNotice } from '@bluffhouse/contracts';
import { useEffect, useState } from 'react';
import { api } from '../api/client';
import { useSession } from '../session/session';

const POLL_MS = 30_000;

/** The admins' notice. A page with a socket is told of each change, and one without asks now and then. */
export function useSiteNotice(): SiteNotice | null {
  const { live, liveStatus } = useSession();
  const [notice, setNotice] = useState<SiteNotice | null>(null);

  useEffect(() => {
    let outdated = false;
    // While the server is away, the last notice stays: it may well say why.
    const ask = (): void =>
      void api()
        .notice.get()
        .then((latest) => outdated || setNotice(latest))
        .catch(() => undefined);
    const stopListening = live?.onNotice((latest) => {
      outdated = true;
      setNotice(latest);
    });
    ask();
    const timer = liveStatus === 'open' ? undefined : setInterval(() => document.hidden || ask(), POLL_MS);
    return () => {
      outdated = true;
      stopListening?.();
      clearInterval(timer);
    };
  }, [live, liveStatus]);

  return notice;
}
