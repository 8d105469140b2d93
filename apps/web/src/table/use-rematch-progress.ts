import type { GameView } from '@bluffhouse/client';
import { useQuery } from '@tanstack/react-query';
import { tableQueries } from '../api/queries';
import { intervalOf } from '../api/query-client';
import { statusOf } from '../lib/errors';

const POLL_MS = 3000;

interface Progress {
  readonly news: string;
  readonly action: string;
}

/** An ended private game is closed to someone who only watched the one before. */
const isOver = ({ data, error }: { data?: GameView; error: unknown }): boolean =>
  data?.status === 'finished' || data?.status === 'voided' || statusOf(error) === 403;

/** Words for a rematch that can no longer be joined. It is polled, since following it would show this player there. */
export function useRematchProgress(id: string | undefined): Progress | undefined {
  const { data: next, error } = useQuery({
    ...tableQueries.view(id),
    refetchInterval: ({ state }) => intervalOf(state, isOver(state) ? false : POLL_MS),
  });
  if (isOver({ data: next, error })) return { news: 'The rematch is over.', action: 'See how it ended' };
  if (next?.status !== 'playing') return undefined;
  return { news: 'The rematch has started.', action: next.you === null ? 'Watch the rematch' : 'Back to the rematch' };
}
