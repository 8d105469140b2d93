import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

/** Someone's own words, set apart from ours. */
export function Quote({ className, children }: { className?: string; children: string }): ReactNode {
  return (
    <blockquote
      dir="auto"
      className={cx(
        'overflow-hidden rounded-r-lg border-l-2 border-brass-400/60 bg-night/50 px-3 py-2 wrap-anywhere whitespace-pre-line',
        className,
      )}
    >
      {children}
    </blockquote>
  );
}
