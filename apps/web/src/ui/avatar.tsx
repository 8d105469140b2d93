import { BOT_MARK } from '@bluffhouse/contracts';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

const COLOURS = [
  'bg-[#e9b872]',
  'bg-[#8ec5e8]',
  'bg-[#f09a8a]',
  'bg-[#a9d68f]',
  'bg-[#c9a7ea]',
  'bg-[#7fd8c8]',
  'bg-[#f2a7c8]',
  'bg-[#d9d6c4]',
];

interface AvatarProps {
  name: string;
  /** Gives each seat at a table its own colour. Without it, the name picks one. */
  seat?: number;
  bot?: boolean;
  /** Adds a lamp for whether they are connected. */
  online?: boolean;
  /** An avatar is 2.25em wide: size it with a text size. */
  className?: string;
}

/** Decoration only: put the name beside it. */
export function Avatar({ name, seat, bot, online, className }: AvatarProps): ReactNode {
  const letters = [...name];
  const colour = seat ?? letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  return (
    <span
      aria-hidden
      className={cx(
        'relative inline-grid size-[2.25em] shrink-0 place-items-center rounded-full font-display leading-none font-bold text-ink',
        'shadow-[inset_0_-0.15em_0.3em_#0004,inset_0_0.1em_0.1em_#fff8,0_0.1em_0.3em_#0007]',
        COLOURS[colour % COLOURS.length],
        className,
      )}
    >
      {bot || name.startsWith(BOT_MARK) ? <Bot className="size-[1.3em]" /> : letters[0]?.toUpperCase()}
      {online !== undefined && (
        <span
          className={cx(
            'absolute -right-px -bottom-px size-[0.7em] rounded-full ring-2 ring-felt-950',
            online ? 'bg-mint' : 'bg-[#66706a]',
          )}
        />
      )}
    </span>
  );
}
