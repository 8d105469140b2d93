import { useEffect, useState } from 'react';

const PAGE_MS = 8000;

export interface Paged<Item> {
  readonly shown: readonly Item[];
  /** Such as "2 / 5". Empty if all fits on one page. */
  readonly label: string;
}

/** Nobody scrolls a TV, so a long list turns its own pages. */
export function usePages<Item>(items: readonly Item[], perPage: number): Paged<Item> {
  const [turns, setTurns] = useState(0);
  const count = Math.max(1, Math.ceil(items.length / perPage));
  useEffect(() => {
    if (count === 1) return;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [count]);
  const page = turns % count;
  return { shown: items.slice(page * perPage, (page + 1) * perPage), label: count > 1 ? `${page + 1} / ${count}` : '' };
}
