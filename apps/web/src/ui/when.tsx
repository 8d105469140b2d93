import type { ReactNode } from 'react';
import { dateAndTime } from '../lib/words';

/** A date and time in the reader's own zone. */
export function When({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at} className="whitespace-nowrap">
      {dateAndTime(at)}
    </time>
  );
}
