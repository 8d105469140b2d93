import { queryOptions } from '@tanstack/react-query';
import { api } from './client';
import { whileCatchingUp } from './queries';

/** They are under `moderationQueries.all`, so whatever staff do to a player brings these up to date too. */
export const recordQueries = {
  play: (playerId: string) =>
    queryOptions({
      queryKey: ['moderation', 'play', playerId],
      queryFn: () => api().records.play(playerId),
      refetchInterval: whileCatchingUp,
    }),
  notes: (playerId: string) =>
    queryOptions({ queryKey: ['moderation', 'notes', playerId], queryFn: () => api().records.notes(playerId) }),
};
