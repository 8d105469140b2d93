import type { View } from '@bluffhouse/contracts';
import { Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { useNow } from '../../lib/use-time';
import { minutesAndSeconds } from '../../lib/words';
import { useSession } from '../../session/session';
import { Announcement } from '../../ui/notice';

const HURRY_SECONDS = 10;
const PILL =
  'flex h-8 shrink-0 items-center gap-[0.4em] rounded-full bg-night/70 px-[0.7em] text-sm font-semibold whitespace-nowrap ring-1 tv:h-11 tv:gap-[0.25em] tv:px-[0.45em] tv:text-[2rem]';

export function useServerNow(): number {
  return useNow() + (useSession().live?.clockOffsetMs ?? 0);
}

export function Clock({ view }: { view: View }): ReactNode {
  if (view.deadline) return <Countdown view={view} deadline={Date.parse(view.deadline)} />;
  if (!view.paused) return null;
  return (
    <span className={cx(PILL, 'text-brass-300 ring-line')}>
      <Pause aria-hidden className="size-[1.15em] tv:size-[0.85em]" />
      {view.ratedPlay?.pauseEndsAt ? <PauseLeft endsAt={Date.parse(view.ratedPlay.pauseEndsAt)} /> : 'Paused'}
    </span>
  );
}

function PauseLeft({ endsAt }: { endsAt: number }): ReactNode {
  const seconds = Math.max(0, Math.ceil((endsAt - useServerNow()) / 1000));
  return (
    <span className="tabular-nums">
      <span className="max-lg:sr-only tv:sr-only">Paused, up to </span>
      {minutesAndSeconds(seconds)}
    </span>
  );
}

function Countdown({ view, deadline }: { view: View; deadline: number }): ReactNode {
  const now = useServerNow();
  const leftMs = Math.max(0, deadline - now);
  const seconds = Math.ceil(leftMs / 1000);
  const share = view.askedAt ? Math.min(1, leftMs / Math.max(1, deadline - Date.parse(view.askedAt))) : 1;
  const hurry = seconds <= HURRY_SECONDS;
  const yours = view.you !== null && view.waitingFor.includes(view.you);
  return (
    <>
      <span
        role="timer"
        aria-label="Time left"
        className={cx(PILL, hurry ? 'text-ember-300 ring-ember-300/60' : 'ring-line')}
      >
        <svg
          aria-hidden
          viewBox="0 0 20 20"
          fill="none"
          strokeWidth={4}
          className="size-[1.15em] -rotate-90 tv:size-[0.85em]"
        >
          <circle cx={10} cy={10} r={8} className="stroke-white/15" />
          <circle
            cx={10}
            cy={10}
            r={8}
            pathLength={1}
            strokeDasharray={`${share} 1`}
            className={hurry ? 'stroke-ember-300' : 'stroke-brass-400'}
          />
        </svg>
        <span className="min-w-[2.2em] tabular-nums">{minutesAndSeconds(seconds)}</span>
      </span>
      <Announcement>{hurry && yours ? 'Your time is nearly up.' : ''}</Announcement>
    </>
  );
}
