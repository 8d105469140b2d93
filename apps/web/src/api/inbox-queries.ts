import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { api } from './client';

export const inboxQueries = {
  /** The socket sends it, so it is kept from page to page. */
  unread: queryOptions({ queryKey: ['inbox', 'unread'], queryFn: () => api().inbox.unread(), gcTime: Infinity }),
  lists: { queryKey: ['inbox', 'lists'] },
  items: infiniteQueryOptions({
    queryKey: ['inbox', 'lists', 'items'],
    queryFn: ({ pageParam }) => api().inbox.list(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  }),
  reports: (cursor: string | undefined) =>
    queryOptions({ queryKey: ['inbox', 'lists', 'reports', cursor], queryFn: () => api().safety.myReports(cursor) }),
};
