import type { GameView } from '@bluffhouse/client';
import { useQuery } from '@tanstack/react-query';
import { tableQueries } from '../api/queries';
import { intervalOf } from '../api/query-client';
import { statusOf } from '../lib/errors';

const POLL_MS = 3000;

export type RematchStage = 'lobby' | 'playing' | 'over' | 'closed';

function stageOf({ data, error }: { data?: GameView; error: unknown }): RematchStage | undefined {
  // An ended private game is closed to someone who only watched the one before.
  if (statusOf(error) === 403) return 'over';
  const status = data?.status;
  return status === 'finished' || status === 'voided' ? 'over' : status;
}

/** How the rematch that was offered stands. It is polled, since following it would show this player there. */
export function useRematch(id: string | undefined): { next?: GameView; stage?: RematchStage } {
  const { data, error } = useQuery({
    ...tableQueries.view(id),
    refetchInterval: ({ state }) => {
      const stage = stageOf(state);
      return intervalOf(state, stage === 'over' || stage === 'closed' ? false : POLL_MS);
    },
  });
  return { next: data, stage: stageOf({ data, error }) };
}
