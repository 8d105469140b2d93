import { queryOptions } from '@tanstack/react-query';
import { api } from './client';
import { intervalOf, store } from './query-client';

const POLL_MS = { waiting: 1000, otherwise: 5000 };

export const queuePath = (game: string): string => `/queue/?game=${encodeURIComponent(game)}`;

/** Asking is what keeps the player's place, so it goes on behind another tab. */
export const queueState = queryOptions({
  queryKey: ['queue'],
  queryFn: () => api().queue.state(),
  refetchInterval: ({ state }) =>
    intervalOf(state, state.data?.status === 'waiting' ? POLL_MS.waiting : POLL_MS.otherwise),
  refetchIntervalInBackground: true,
  refetchOnWindowFocus: true,
});

export const enterQueue = async (game: string): Promise<void> => store(queueState, await api().queue.enter(game));

export const leaveQueue = async (): Promise<void> => store(queueState, await api().queue.leave());
