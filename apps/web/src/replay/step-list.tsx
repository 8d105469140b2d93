import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { Note } from './note';
import type { Chapter, Frame, Recording } from './recording';
import { clockTime, chanceInWords, zoneAt } from './words';

const ROW = 'grid w-full grid-cols-[3.6rem_1fr_auto] items-baseline gap-x-1.5 rounded-lg px-2 py-1.5 text-left';

function Time({ at, className }: { at: string; className?: string }): ReactNode {
  return (
    <time dateTime={at} title={at} className={cx('text-xs tabular-nums', className)}>
      {clockTime(at).slice(0, 8)}
    </time>
  );
}

interface EntryProps {
  frame: Frame;
  current: boolean;
  seek: (revision: number) => void;
}

const Entry = memo(function Entry({ frame: { step, notes }, current, seek }: EntryProps): ReactNode {
  const aside = current ? '' : 'text-muted';
  return (
    <li>
      <button
        type="button"
        // The arrow keys move through the steps, so the list is one stop for Tab.
        tabIndex={current ? 0 : -1}
        aria-current={current ? 'step' : undefined}
        onClick={() => seek(step.revision)}
        className={cx(ROW, '-outline-offset-2', current ? 'bg-brass-400 text-ink' : 'hover:bg-white/10')}
      >
        <Time at={step.at} className={aside} />
        <span className={cx('min-w-0 wrap-anywhere', step.reveal && 'font-semibold')}>{step.sentence}</span>
        {step.odds && <span className={cx('text-xs tabular-nums', aside)}>{chanceInWords(step.odds.chance)}</span>}
      </button>
      {notes.map((note, index) => (
        <p key={index} className={ROW}>
          <Time at={note.at} className="self-start pt-0.5 text-muted" />
          <Note note={note} />
        </p>
      ))}
    </li>
  );
});

interface StepListProps {
  recording: Recording;
  chapter: Chapter;
  at: number;
  seek: (revision: number) => void;
}

/** One round from start to end, with what happened outside the stream in its place. */
export function StepList({ recording, chapter, at, seek }: StepListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // `scrollIntoView` would move the whole page too.
    const row = list.current?.querySelector('[aria-current]')?.parentElement;
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 3 });
  }, [at]);
  const opening = recording.frames[chapter.first];
  return (
    <section className="panel p-2 text-sm leading-snug">
      <div className="flex flex-wrap items-baseline justify-between gap-x-2 px-2 pt-2 pb-1.5">
        <h2 className="eyebrow">{chapter.title}, step by step</h2>
        {opening && <p className="text-xs text-muted">Times in {zoneAt(opening.step.at)}</p>}
      </div>
      <ol ref={list} aria-label="Steps" className="relative max-h-96 overflow-y-auto">
        {recording.frames.slice(chapter.first, chapter.last + 1).map((frame, place) => (
          <Entry key={place} frame={frame} current={frame.step.revision === at} seek={seek} />
        ))}
      </ol>
    </section>
  );
}
