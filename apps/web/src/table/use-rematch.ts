import type { GameView } from '@bluffhouse/client';
import type { SeatOutlook } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { tableQueries } from '../api/queries';
import { intervalOf } from '../api/query-client';
import { seatQueries } from '../api/seat-queries';
import { statusOf } from '../lib/errors';

const POLL_MS = 3000;

export type RematchStage = 'lobby' | 'playing' | 'over' | 'closed';

function stageOf({ data, error }: { data?: GameView; error: unknown }): RematchStage | undefined {
  // An ended private game is closed to someone who only watched the one before.
  if (statusOf(error) === 403) return 'over';
  const status = data?.status;
  return status === 'finished' || status === 'voided' ? 'over' : status;
}

export interface RematchState {
  readonly next?: GameView;
  readonly stage?: RematchStage;
  /** Why its lobby has no seat for this player, if it has none. */
  readonly refusal?: SeatOutlook['refusal'];
}

/** How the rematch that was offered stands. It is polled, since following it would show this player there. */
export function useRematch(id: string | undefined): RematchState {
  const { data, error } = useQuery({
    ...tableQueries.view(id),
    refetchInterval: ({ state }) => {
      const stage = stageOf(state);
      return intervalOf(state, stage === 'over' || stage === 'closed' ? false : POLL_MS);
    },
  });
  const stage = stageOf({ data, error });
  const lacksSeat = stage === 'lobby' && data?.you === null;
  // A seat that is held comes free with no event.
  const outlook = useQuery({
    ...seatQueries.outlook(id ?? '', [data?.revision]),
    enabled: lacksSeat,
    refetchInterval: ({ state }) => intervalOf(state, state.data?.refusal?.code === 'seat-unavailable' && POLL_MS),
  });
  return { next: data, stage, refusal: lacksSeat ? outlook.data?.refusal : null };
}
