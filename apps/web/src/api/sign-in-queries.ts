import { queryOptions } from '@tanstack/react-query';
import { api } from './client';
import { accountQueries } from './queries';
import { invalidate } from './query-client';

export const signInQueries = {
  methods: queryOptions({
    queryKey: ['account', 'sign-in'],
    queryFn: () => api().signIn.methods(),
    // Another tab may have changed what a proof must hold.
    refetchOnWindowFocus: true,
  }),
  bots: queryOptions({ queryKey: ['account', 'bots'], queryFn: () => api().bots.list() }),
  apiKeys: queryOptions({ queryKey: ['admin', 'api-keys'], queryFn: () => api().keys.list() }),
};

/** Call it after a change to the ways into the account, which may also have ended sessions. */
export function rereadSignIn(): void {
  invalidate(signInQueries.methods);
  invalidate(accountQueries.devices);
}
