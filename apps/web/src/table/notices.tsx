import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { Crown, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOnline } from '../games/is-online';
import { useHeldFor } from '../lib/use-time';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useServerNow } from './play/clock';
import { hostSeat, isHost, isPresent, type Table } from './table';

/** Most drops mend sooner than this, and need no mention. */
const BLIP_MS = 700;

export const ON_HOLD = 'Play is on hold, and ends unless someone comes back in time.';

export function ConnectionNotice(): ReactNode {
  const { liveStatus } = useSession();
  const dropped = useHeldFor(liveStatus === 'reconnecting', BLIP_MS);
  if (liveStatus === 'closed') {
    const reload = (
      <Button size="sm" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <Notice tone="error" icon={WifiOff} action={reload}>
        The server ended the connection.
      </Notice>
    );
  }
  if (!dropped) return null;
  return (
    <Notice tone="error" icon={WifiOff}>
      Connection lost. Reconnecting…
    </Notice>
  );
}

function isHostGone({ view, presence }: Table): boolean {
  const host = hostSeat(view);
  return (
    !view.arrangement && isPresent(view) && !isHost(view) && (!host || isOnline(host, presence?.connected) === false)
  );
}

export function ClaimHostNotice({ table, waitMs = OUT_OF_TOUCH_MS }: { table: Table; waitMs?: number }): ReactNode {
  const { view } = table;
  const isGone = useHeldFor(isHostGone(table), waitMs);
  const takeOverAt = isPresent(view) && !isHost(view) ? view.lobby?.takeOverAt : null;
  const now = useServerNow();
  if (!isGone && !(takeOverAt && now >= Date.parse(takeOverAt))) return null;
  const claim = (
    <Button size="sm" onClick={() => void table.send({ type: 'ClaimHost' })}>
      Take over
    </Button>
  );
  return (
    <Notice icon={Crown} action={claim}>
      {isGone ? 'The host seems to have gone.' : 'The host has done nothing for two minutes.'}
    </Notice>
  );
}
