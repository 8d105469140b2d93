import { HOST_EXPIRY_MS, PLAYER_EXPIRY_MS } from '@bluffhouse/contracts';
import { AlarmClockPlus, Pause, Play, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { minutesAndSeconds } from '../../lib/words';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { isHost, isPresent, type Table } from '../table';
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

/** In a rated game with no clock, nobody has to wait for the host to call time. */
export function CallTimeNotice({ table: { view, send } }: { table: Table }): ReactNode {
  const { turn, askedAt, you, waitingFor } = view;
  const now = useServerNow();
  const mayCall = isPresent(view) && you !== null && !waitingFor.includes(you) && !view.paused;
  const patienceMs = isHost(view) ? HOST_EXPIRY_MS : PLAYER_EXPIRY_MS;
  if (!mayCall || !askedAt || now < Date.parse(askedAt) + patienceMs) return null;
  const call = (
    <Button size="sm" onClick={() => void send({ type: 'ExpireDecision', turn })}>
      Call time
    </Button>
  );
  return (
    <Notice icon={TimerOff} action={call}>
      The table has waited {isHost(view) ? 'a minute' : 'two minutes'}.
    </Notice>
  );
}
