import type { ReactNode } from 'react';

const FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A date and time in the reader's own zone. */
export function When({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at} className="whitespace-nowrap">
      {FORMAT.format(new Date(at))}
    </time>
  );
}
