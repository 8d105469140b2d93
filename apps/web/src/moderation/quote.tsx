import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { UserText } from '../ui/user-text';

/** Someone's own words, set apart from ours. */
export function Quote({ className, children }: { className?: string; children: string }): ReactNode {
  return (
    <blockquote
      className={cx('overflow-hidden rounded-r-lg border-l-2 border-brass-400/60 bg-night/50 px-3 py-2', className)}
    >
      <UserText text={children} />
    </blockquote>
  );
}
