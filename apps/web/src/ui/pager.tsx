import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './button';

export interface Paging {
  /** Undefined on the first page. */
  readonly cursor: string | undefined;
  readonly trail: readonly string[];
  readonly setTrail: (trail: readonly string[]) => void;
}

/** Remembers the cursors that led to this page. A change of `key`, such as a new filter, goes back to the first. */
export function usePaging(key: string): Paging {
  const [kept, keep] = useState<{ key: string; trail: readonly string[] }>({ key, trail: [] });
  const trail = kept.key === key ? kept.trail : [];
  return { cursor: trail.at(-1), trail, setTrail: (next) => keep({ key, trail: next }) };
}

/** `next` is the cursor of the following page, or null on the last. */
export function Pager({ paging: { trail, setTrail }, next }: { paging: Paging; next: string | null }): ReactNode {
  if (trail.length === 0 && next === null) return null;
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-4 text-sm text-muted">
      <Button
        tone="felt"
        size="sm"
        icon={ChevronLeft}
        resting={trail.length === 0}
        onClick={() => setTrail(trail.slice(0, -1))}
      >
        Previous
      </Button>
      Page {trail.length + 1}
      <Button tone="felt" size="sm" resting={next === null} onClick={() => next !== null && setTrail([...trail, next])}>
        Next
        <ChevronRight aria-hidden className="size-4" />
      </Button>
    </nav>
  );
}
