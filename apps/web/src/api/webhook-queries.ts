import type { DeliveryQuery } from '@bluffhouse/contracts';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api } from './client';
import { every, POLL_MS } from './queries';

export const webhookQueries = {
  all: { queryKey: ['webhooks'] },
  list: queryOptions({
    queryKey: ['webhooks', 'list'],
    queryFn: () => api().webhooks.list(),
    refetchInterval: every(POLL_MS),
  }),
  deliveries: (id: string, query: DeliveryQuery) =>
    queryOptions({
      queryKey: ['webhooks', 'deliveries', id, query],
      queryFn: () => api().webhooks.deliveries(id, query),
      placeholderData: keepPreviousData,
      refetchInterval: every(POLL_MS),
    }),
};
