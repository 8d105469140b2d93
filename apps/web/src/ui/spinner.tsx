'use client';

import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { useHeldFor } from '../lib/use-time';
import { Die } from './die';

export function Spinner({ className = 'size-5' }: { className?: string }): ReactNode {
  return <LoaderCircle aria-hidden className={cx('animate-spin', className)} />;
}

const SLOW_MS = 5000;

/** Stands in for a page or a panel that is on its way. */
export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  const slow = useHeldFor(true, SLOW_MS);
  return (
    <div role="status" className="grid flex-1 place-content-center justify-items-center gap-4 py-16 text-muted">
      <Die face={5} hidden className="animate-bounce text-4xl" />
      {children}
      {slow && <p className="-mt-2 text-sm">This is taking longer than usual.</p>}
    </div>
  );
}
