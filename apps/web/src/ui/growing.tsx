import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

interface GrowingProps {
  text: string;
  /** Gives `after:` the box's padding and greatest height. */
  className: string;
  /** A `textarea`. */
  children: ReactNode;
}

/** An unseen copy of the text gives a text box its height, since Safari before 26.2 lacks `field-sizing`. */
export function Growing({ text, className, children }: GrowingProps): ReactNode {
  return (
    <div
      data-text={`${text} `}
      className={cx(
        'grid grow grid-cols-1 text-base wrap-anywhere *:resize-none *:[grid-area:1/1] after:invisible after:overflow-hidden after:border-2 after:whitespace-pre-wrap after:content-[attr(data-text)] after:[grid-area:1/1]',
        className,
      )}
    >
      {children}
    </div>
  );
}
