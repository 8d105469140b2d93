import { useState } from 'react';
import { api } from '../api/client';
import { useLoad } from '../lib/use-load';

const POLL_MS = 3000;

interface Progress {
  readonly news: string;
  readonly action: string;
}

/** Words for a rematch that can no longer be joined. It is polled, since following it would show this player there. */
export function useRematchProgress(id: string | undefined): Progress | undefined {
  const [overId, setOverId] = useState<string>();
  const { data: next, failure } = useLoad(
    id ?? '',
    async () => (id ? api().games.get(id) : undefined),
    id === overId ? undefined : POLL_MS,
  );
  // An ended private game is closed to someone who only watched the one before.
  const isOver = next?.status === 'finished' || next?.status === 'voided' || failure?.status === 403;
  if (isOver && overId !== id) setOverId(id);
  if (isOver) return { news: 'The rematch is over.', action: 'See how it ended' };
  if (next?.status !== 'playing') return undefined;
  return { news: 'The rematch has started.', action: next.you === null ? 'Watch the rematch' : 'Back to the rematch' };
}
