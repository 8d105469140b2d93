import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { Die } from './die';

export function Spinner({ className = 'size-5' }: { className?: string }): ReactNode {
  return <LoaderCircle aria-hidden className={cx('animate-spin', className)} />;
}

/** Stands in for a page or a panel that is on its way. */
export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <div role="status" className="grid flex-1 place-content-center justify-items-center gap-4 py-16 text-muted">
      <Die face={5} hidden className="animate-bounce text-4xl" />
      {children}
    </div>
  );
}
