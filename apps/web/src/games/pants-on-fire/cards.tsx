import { Check, Flame } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { truthWord } from './words';

export function Heading({ eyebrow, children }: { eyebrow: string; children: ReactNode }): ReactNode {
  return (
    <div className="text-center">
      <p className="eyebrow text-[0.72em]">{eyebrow}</p>
      <h2 tabIndex={-1} className="text-[1.4em] leading-tight wrap-anywhere">
        {children}
      </h2>
    </div>
  );
}

/** Three cards: stacked on a phone, and side by side where there is room. */
export function Cards({ large, children }: { large?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={cx('grid grid-cols-1 gap-[0.7em] @3xl:grid-cols-3', large && '@3xl:text-[1.35em]')}>{children}</div>
  );
}

export function StoryNumber({ index }: { index: number }): ReactNode {
  return (
    <span className="grid size-[1.6em] shrink-0 place-items-center rounded-full bg-felt-800 font-display text-[0.9em] leading-none font-bold text-brass-200">
      {index + 1}
    </span>
  );
}

const DEALT = ['', '[animation-delay:80ms]', '[animation-delay:160ms]'];

interface TopicCardProps {
  index: number;
  topic: string;
  /** Sits beside the topic. */
  corner?: ReactNode;
  children?: ReactNode;
}

export function TopicCard({ index, topic, corner, children }: TopicCardProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={cx(
        'paper flex min-w-0 animate-rise flex-col gap-[0.6em] p-[0.85em] **:focus-visible:outline-ink',
        DEALT[index],
      )}
    >
      <div className="flex items-start gap-[0.55em]">
        <StoryNumber index={index} />
        <h3
          id={id}
          dir="auto"
          className="min-w-0 flex-1 pt-[0.05em] font-display text-[1.1em] leading-tight font-semibold wrap-anywhere"
        >
          {topic}
        </h3>
        {corner}
      </div>
      {children}
    </section>
  );
}

/** `unattended` is for a screen that nobody can scroll, where line breaks would waste the room. */
export function StoryText({ text, unattended }: { text: string; unattended?: boolean }): ReactNode {
  const long = text.length > 280;
  const size = long ? 'text-[0.9em]' : 'text-[1.15em]';
  return (
    <p
      dir="auto"
      className={cx(
        'overflow-clip leading-snug wrap-anywhere',
        unattended ? size : 'whitespace-pre-line',
        !unattended && long && '@3xl:text-[0.85em]',
      )}
    >
      {text}
    </p>
  );
}

/** A rubber stamp, for paper. */
export function Stamp({ truth, className }: { truth: boolean; className?: string }): ReactNode {
  const Icon = truth ? Check : Flame;
  return (
    <span
      className={cx(
        'inline-flex shrink-0 items-center gap-[0.2em] rounded-[0.35em] border-[0.14em] px-[0.4em] py-[0.2em] font-display leading-none font-extrabold tracking-wide uppercase',
        truth ? '-rotate-3 text-felt-600' : 'rotate-3 text-[#ad2b1f]',
        className,
      )}
    >
      <Icon aria-hidden strokeWidth={3} className={cx('size-[1em]', !truth && 'fill-[#f5a23c]')} />
      {truthWord(truth)}
    </span>
  );
}

/** Keeps a screen's main action in reach while long stories scroll behind it. */
export function ActionBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky -bottom-2 z-10 -mx-2 mt-auto grid grid-cols-1 gap-2 rounded-t-3xl bg-night p-2 pb-3 sm:bottom-0 sm:mx-auto sm:mt-0 sm:w-full sm:max-w-md sm:rounded-3xl">
      {children}
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="px-2 text-center text-[0.9em] leading-snug wrap-anywhere text-muted empty:hidden">{children}</p>;
}
