import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api } from './client';
import { invalidate } from './query-client';

export const seatQueries = {
  /** `asOf` is whatever the answer depends on, so that it is asked for again when that changes. */
  outlook: (gameId: string, asOf: readonly unknown[]) =>
    queryOptions({
      queryKey: ['seats', 'outlook', gameId, ...asOf],
      queryFn: () => api().games.seatOutlook(gameId),
      placeholderData: keepPreviousData,
    }),
  blocked: queryOptions({ queryKey: ['seats', 'blocked'], queryFn: () => api().company.blocked() }),
};

export async function setBlocked(playerId: string, blocked: boolean): Promise<void> {
  await api().company.setBlocked(playerId, blocked);
  invalidate(seatQueries.blocked);
}
