import { useEffect, useState } from 'react';
import { useTable, type LiveTable } from '../table/use-table';

/** Long enough for the room to take in the results before the next table appears, unless that starts sooner. */
const RESULTS_MS = 20_000;

interface Evening extends LiveTable {
  readonly gameId: string | null;
  /** Whether the game on show has a rematch that waits for players. */
  readonly isRematchOpen: boolean;
}

/** Follows a table from game to game: on to each rematch, and back from one that closes, since another may be offered. */
export function useEvening(firstId: string | null): Evening {
  const [movedTo, setMovedTo] = useState<string | null>(null);
  const gameId = movedTo ?? firstId;
  const table = useTable(gameId, { spectate: true });
  const { view } = table;
  const next = useTable(view?.rematch?.id ?? null, { spectate: true }).view;

  const isClosed = view?.status === 'closed';
  const dueId = isClosed ? view.previousId : next && next.status !== 'closed' ? next.id : null;
  const isUrgent = isClosed ? view.round === 0 : next?.status !== 'lobby';
  useEffect(() => {
    if (!dueId) return;
    const timer = setTimeout(() => setMovedTo(dueId), isUrgent ? 0 : RESULTS_MS);
    return () => clearTimeout(timer);
  }, [dueId, isUrgent]);

  return { ...table, gameId, isRematchOpen: next?.status === 'lobby' };
}
