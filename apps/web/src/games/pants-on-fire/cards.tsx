import { Check, Flame } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { UserText } from '../../ui/user-text';
import { truthWord } from './words';

export function Heading({ eyebrow, children }: { eyebrow: string; children: ReactNode }): ReactNode {
  return (
    <div className="items-baseline justify-center gap-x-[1em] text-center squat:flex tv:block">
      <p className="eyebrow text-[0.72em] tv:text-[0.7rem]">{eyebrow}</p>
      <h2 tabIndex={-1} className="text-[1.4em] leading-tight wrap-anywhere tv:text-[1.6rem]">
        {children}
      </h2>
    </div>
  );
}

/** Three cards: stacked on a phone, and side by side where there is room. */
export function Cards({ large, children }: { large?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      className={cx(
        'grid grid-cols-1 gap-[0.7em] @3xl:grid-cols-3 tv:gap-[0.4em]',
        large && 'desk:@3xl:text-[1.35em] tv:text-[1.35em]',
      )}
    >
      {children}
    </div>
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
        'paper flex min-w-0 animate-rise flex-col gap-[0.6em] p-[0.85em] **:focus-visible:outline-ink tv:gap-[0.2em] tv:py-[0.55em]',
        DEALT[index],
      )}
    >
      <div className="flex items-start gap-[0.55em]">
        <StoryNumber index={index} />
        <h3
          id={id}
          className="min-w-0 flex-1 pt-[0.05em] font-display text-[1.1em] leading-tight font-semibold wrap-anywhere"
        >
          <UserText text={topic} />
        </h3>
        {corner}
      </div>
      {children}
    </section>
  );
}

export const withoutBreaks = (text: string): string => text.replace(/\s+/g, ' ');

/** `unattended` is for a screen that nobody can scroll, where line breaks would waste the room. */
export function StoryText({ text, unattended }: { text: string; unattended?: boolean }): ReactNode {
  const long = text.length > 280;
  const size = long ? 'text-[0.9em]' : 'text-[1.05em]';
  return (
    <UserText
      text={unattended ? withoutBreaks(text) : text}
      className={cx('overflow-clip leading-snug', unattended ? size : long && '@3xl:text-[0.85em]')}
    />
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

/** A phone on its side has three dials along its bottom edge, so there the bar takes no room, and lies over the heading. */
const ABOVE_DIALS =
  'squat:@3xl:top-0 squat:@3xl:bottom-auto squat:@3xl:order-first squat:@3xl:-mb-[0.35em] squat:@3xl:flex squat:@3xl:h-0 squat:@3xl:w-full squat:@3xl:max-w-none squat:@3xl:items-start squat:@3xl:justify-end squat:@3xl:p-0 squat:@3xl:*:not-last:h-11 squat:@3xl:*:not-last:flex-1 squat:@3xl:*:not-last:py-0 squat:@3xl:[&_button]:text-base';

/** The heading and hint of a screen whose `ActionBar` is `aboveDials`. */
export function BesideActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="contents squat:@3xl:*:pr-60">{children}</div>;
}

/** Keeps a screen's main action in reach while long stories scroll behind it. */
export function ActionBar({ aboveDials, children }: { aboveDials?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      className={cx(
        'sticky -bottom-2 z-10 -mx-2 mt-auto grid grid-cols-1 gap-2 rounded-t-3xl bg-night p-2 pb-3 sm:mx-auto sm:mt-0 sm:w-full sm:max-w-md squat:mr-0 squat:w-80 squat:p-1.5 squat:pb-2.5 squat:[&_button]:min-h-10 desk:bottom-0 desk:rounded-3xl',
        aboveDials && ABOVE_DIALS,
      )}
    >
      {children}
    </div>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="px-2 text-center text-[0.9em] leading-snug wrap-anywhere text-muted empty:hidden tv:text-sm">
      {children}
    </p>
  );
}
