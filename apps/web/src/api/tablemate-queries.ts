import { queryOptions } from '@tanstack/react-query';
import { api } from './client';
import { inboxQueries } from './inbox-queries';
import { intervalOf } from './query-client';

const POLL_MS = 15_000;

export const tablemateQueries = {
  /** It holds invitations, so it is asked for again whenever the inbox changes. */
  recent: queryOptions({
    queryKey: [...inboxQueries.lists.queryKey, 'tablemates'],
    queryFn: () => api().tablemates.recent(),
    refetchInterval: ({ state }) => intervalOf(state, POLL_MS),
    refetchOnWindowFocus: true,
  }),
  settings: queryOptions({
    queryKey: ['contact'],
    queryFn: () => api().tablemates.settings(),
    refetchOnWindowFocus: true,
  }),
};
