import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { IconButton } from '../ui/button';
import { chapterAt, type Frame, type Recording } from './recording';
import type { Playback } from './use-playback';

const MOST_LABELS = 14;

function markOf({ step, notes }: Frame): string | null {
  if (step.ruledRound !== null) return 'bg-mint';
  if (notes.some(({ kind }) => kind === 'refused' || kind === 'disconnected')) return 'bg-ember-300';
  if (step.type === 'ClockExpired') return 'bg-brass-300';
  return notes.some(({ kind }) => kind === 'chat') ? 'bg-muted/70' : null;
}

const placeOf = (revision: number, { frames }: Recording): string => `${((revision + 0.5) / frames.length) * 100}%`;

/** A segment for each round, under a dot for each thing that a dispute may be about. */
const Track = memo(function Track({
  recording,
  current,
}: {
  recording: Recording;
  current: number | undefined;
}): ReactNode {
  const every = Math.ceil(recording.chapters.length / MOST_LABELS);
  return (
    <>
      {recording.frames.map((frame, revision) => {
        const mark = markOf(frame);
        const style = { left: placeOf(revision, recording) };
        return (
          mark && (
            <span
              key={revision}
              style={style}
              className={cx('absolute top-0 size-1.5 -translate-x-1/2 rounded-full', mark)}
            />
          )
        );
      })}
      <div className="absolute inset-x-0 top-3 flex">
        {recording.chapters.map(({ first, last, round }) => (
          <div
            key={first}
            style={{ width: `${((last - first + 1) / recording.frames.length) * 100}%` }}
            className="relative pr-px"
          >
            <div
              className={cx(
                'h-3 rounded-[3px]',
                first === current ? 'bg-brass-400' : round ? 'bg-felt-600' : 'bg-white/15',
              )}
            />
            {round !== null && round % every === 0 && (
              <span className="absolute top-4.5 left-1/2 -translate-x-1/2 text-[0.68rem] leading-none text-muted">
                {round}
              </span>
            )}
          </div>
        ))}
      </div>
    </>
  );
});

export function PlaybackControls({ recording, playback }: { recording: Recording; playback: Playback }): ReactNode {
  const { at, last, playing, speed, seek, skipRound, toggle, nextSpeed } = playback;
  const chapter = chapterAt(recording, at);
  return (
    <div className="panel sticky top-[calc(var(--banner-height)+0.25rem)] z-20 grid gap-0.5 bg-felt-950 px-3 pt-2.5 pb-1.5 @xl:px-4">
      <div className="relative h-10.5">
        <div aria-hidden>
          <Track recording={recording} current={chapter?.first} />
          <span
            style={{ left: placeOf(at, recording) }}
            className="absolute top-1.75 h-5.5 w-1.5 -translate-x-1/2 rounded-full bg-ivory ring-2 ring-night"
          />
        </div>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`${chapter?.title}, step ${at} of ${last}`}
          min={0}
          max={last}
          value={at}
          onChange={({ target }) => seek(target.valueAsNumber)}
          className="absolute inset-0 size-full cursor-pointer touch-pan-y appearance-none rounded [&::-moz-range-thumb]:w-1.5 [&::-moz-range-thumb]:opacity-0 [&::-webkit-slider-thumb]:h-10 [&::-webkit-slider-thumb]:w-1.5 [&::-webkit-slider-thumb]:appearance-none"
        />
      </div>
      <div className="grid grid-cols-[1fr_auto_1fr] items-center">
        <p className="min-w-0 text-xs leading-tight text-muted tabular-nums">
          <span className="block truncate font-display text-xs font-semibold text-ivory @sm:text-sm @xl:text-base">
            {chapter?.title}
          </span>
          {at} / {last}
        </p>
        <div role="group" aria-label="Playback" className="flex items-center @xl:gap-1">
          <IconButton icon={SkipBack} label="Previous round" className="max-sm:w-8" onClick={() => skipRound(-1)} />
          <IconButton icon={ChevronLeft} label="Step back" onClick={() => seek(at - 1)} />
          <IconButton
            icon={playing ? Pause : Play}
            label={playing ? 'Pause' : 'Play'}
            onClick={toggle}
            className="bg-brass-400 text-ink hover:bg-brass-300!"
          />
          <IconButton icon={ChevronRight} label="Step forward" onClick={() => seek(at + 1)} />
          <IconButton icon={SkipForward} label="Next round" className="max-sm:w-8" onClick={() => skipRound(1)} />
        </div>
        <button
          type="button"
          onClick={nextSpeed}
          className="size-10 justify-self-end rounded-full text-sm font-semibold hover:bg-white/10"
        >
          <span className="sr-only">Speed: </span>
          {speed}×
        </button>
      </div>
      {/* Where the step's own card is below the table, its sentence stays in sight here. */}
      <p aria-hidden className="line-clamp-2 h-10 text-center text-sm font-medium wrap-anywhere @3xl:hidden">
        {recording.frames[at]?.step.sentence}
      </p>
    </div>
  );
}
