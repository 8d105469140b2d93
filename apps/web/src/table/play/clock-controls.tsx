import { HOST_EXPIRY_MS } from '@bluffhouse/contracts';
import { AlarmClockPlus, Pause, Play, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { minutesAndSeconds } from '../../lib/words';
import { Button } from '../../ui/button';
import type { Table } from '../table';
import { useServerNow } from './clock';

const EXTRA_SECONDS = 30;

export function ClockControls({
  table: { view, send },
  onExpired,
}: {
  table: Table;
  onExpired: () => void;
}): ReactNode {
  const { turn, paused, askedAt, deadline, ratedPlay } = view;
  const now = useServerNow();
  const waitSeconds = askedAt ? Math.ceil((Date.parse(askedAt) + HOST_EXPIRY_MS - now) / 1000) : 0;
  const leftMs = ratedPlay?.pauseEndsAt ? Date.parse(ratedPlay.pauseEndsAt) - now : (ratedPlay?.hostTimeMs ?? Infinity);
  const leftSeconds = Math.max(0, Math.floor(leftMs / 1000));
  const isOwnDecision = view.you !== null && view.waitingFor.includes(view.you);
  const extraSeconds = isOwnDecision ? Math.min(EXTRA_SECONDS, leftSeconds) : EXTRA_SECONDS;
  return (
    <section className="grid grid-cols-2 gap-2.5">
      <h3 className="eyebrow col-span-2">The host’s clock</h3>
      {ratedPlay && (
        <p className="col-span-2 text-sm text-muted">
          This game is rated, so pauses and time for your own turns share three minutes:{' '}
          <b className="text-ivory tabular-nums">{minutesAndSeconds(leftSeconds)}</b> left.
        </p>
      )}
      <Button
        tone="felt"
        icon={paused ? Play : Pause}
        disabled={!paused && (!deadline || leftSeconds === 0)}
        onClick={() => void send({ type: paused ? 'ResumeClock' : 'PauseClock' })}
      >
        {paused ? 'Resume' : 'Pause'}
      </Button>
      <Button
        tone="felt"
        icon={AlarmClockPlus}
        disabled={!deadline || extraSeconds === 0}
        onClick={() => void send({ type: 'AddTime', turn, seconds: EXTRA_SECONDS })}
      >
        Add {extraSeconds || EXTRA_SECONDS} s
      </Button>
      <Button
        tone="felt"
        icon={TimerOff}
        className="col-span-2 tabular-nums"
        disabled={waitSeconds > 0}
        onClick={() => void send({ type: 'ExpireDecision', turn }).then((taken) => taken && onExpired())}
      >
        Call time on this turn{waitSeconds > 0 && ` (in ${waitSeconds} s)`}
      </Button>
    </section>
  );
}
