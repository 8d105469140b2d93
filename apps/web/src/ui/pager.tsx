import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { PAGE, TRAIL, useAddress } from './address';
import { Button } from './button';

/** Keeps the address short. Whoever goes back further than this is offered the first page. */
const LONGEST_TRAIL = 20;

export interface Paging {
  /** Undefined on the first page. */
  readonly cursor: string | undefined;
  readonly page: number;
  /** The cursors that led here, this page's own last. */
  readonly trail: readonly string[];
  readonly turnTo: (page: number, trail: readonly string[]) => void;
  /** True once after each turn. */
  readonly takeTurn: () => boolean;
}

/** The page of a list, kept in the address. Call it above whatever waits for the list to load. */
export function usePaging(): Paging {
  const [query, change] = useAddress();
  const hasTurned = useRef(false);
  const trail = query.get(TRAIL)?.split(' ').filter(Boolean) ?? [];
  return {
    cursor: trail.at(-1),
    page: trail.length === 0 ? 1 : Math.max(trail.length + 1, Number.parseInt(query.get(PAGE) ?? '') || 0),
    trail,
    turnTo: (page, cursors) => {
      hasTurned.current = true;
      const kept = cursors.slice(-LONGEST_TRAIL).join(' ');
      change({ [PAGE]: kept && String(page), [TRAIL]: kept }, 'pushState');
    },
    takeTurn: () => {
      const turned = hasTurned.current;
      hasTurned.current = false;
      return turned;
    },
  };
}

interface PagerProps {
  paging: Paging;
  /** The cursor of the following page, or null on the last. */
  next: string | null;
  /** The page's rows, once they have loaded. */
  children: ReactNode;
}

/** A page of a list, with the buttons that turn it. A page that was turned to, or come back to, opens at its top. */
export function Pager({ paging: { cursor, page, trail, turnTo, takeTurn }, next, children }: PagerProps): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const showTop = useEffectEvent(() => {
    const turned = takeTurn();
    if (turned) list.current?.focus({ preventScroll: true });
    if (turned || cursor) list.current?.scrollIntoView({ block: 'start' });
  });
  useEffect(() => showTop(), [cursor]);
  return (
    <div ref={list} tabIndex={-1} className="grid scroll-mt-24 grid-cols-1 gap-4 outline-none">
      {children}
      {(page > 1 || next !== null) && (
        <nav aria-label="Pages" className="flex items-center justify-center gap-4 text-sm text-muted">
          <Button
            tone="felt"
            size="sm"
            icon={ChevronLeft}
            resting={page === 1}
            onClick={() => turnTo(page - 1, trail.slice(0, -1))}
          >
            {trail.length === 1 && page > 2 ? 'First' : 'Previous'}
          </Button>
          Page {page}
          <Button
            tone="felt"
            size="sm"
            resting={next === null}
            onClick={() => next !== null && turnTo(page + 1, [...trail, next])}
          >
            Next
            <ChevronRight aria-hidden className="size-4" />
          </Button>
        </nav>
      )}
    </div>
  );
}
