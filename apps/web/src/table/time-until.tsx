import type { ReactNode } from 'react';
import { dateAndTime, minutesAndSeconds } from '../lib/words';
import { useServerNow } from './play/clock';

const HOUR_SECONDS = 3600;

/** Ends a sentence: "in 0:30", or for what is over an hour away, its date. */
export function TimeUntil({ at }: { at: string }): ReactNode {
  const seconds = Math.ceil((Date.parse(at) - useServerNow()) / 1000);
  if (seconds <= 0) return 'any moment now';
  if (seconds > HOUR_SECONDS) return `on ${dateAndTime(at)}`;
  return (
    <span role="timer" className="whitespace-nowrap tabular-nums">
      in {minutesAndSeconds(seconds)}
    </span>
  );
}
