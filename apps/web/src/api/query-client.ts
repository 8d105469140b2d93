import { ProblemError } from '@bluffhouse/client';
import { WRONG_PLAYER, type Profile } from '@bluffhouse/contracts';
import {
  matchQuery,
  notifyManager,
  QueryClient,
  type DataTag,
  type Query,
  type QueryFilters,
  type QueryKey,
} from '@tanstack/react-query';
import { keepDraftsFor } from '../lib/drafts';
import { statusOf } from '../lib/errors';
import { actFor } from './client';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: {
      /** The answer does not depend on who asks, so it outlasts a change of player. */
      sameForEveryone?: boolean;
      /** The socket tells of its changes, so it is asked for again when the connection comes or goes. */
      followsSocket?: boolean;
    };
  }
}

export const RETRY_MS = 2000;
export const PROFILE_KEY = ['profile'] as const;

/** A `refetchInterval`: `ms` after each answer, or never; soon while the server is away; never for what does not exist. */
export function intervalOf({ error }: { error: unknown }, ms: number | false): number | false {
  // The page is about to follow the new player, but a query that is the same for everyone is not reset by that.
  if (error instanceof ProblemError && error.code === WRONG_PLAYER) return RETRY_MS;
  const status = statusOf(error);
  return status === 503 ? RETRY_MS : status !== 404 && ms;
}

/** Changes whenever what the server would show this browser may have. */
export const accessOf = (profile: Profile | null): string =>
  profile ? `${profile.playerId} ${profile.role} ${profile.username ?? ''}` : 'nobody';

// The default is a timer, which would let a page draw once more with what the cache no longer holds.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A failure is shown at once, and the interval asks again.
      retry: false,
      refetchInterval: ({ state }) => intervalOf(state, false),
      refetchOnWindowFocus: false,
      // A browser on a network without the internet may call itself offline, yet reach the server.
      networkMode: 'always',
      // What has left the screen is not kept: it is often out of date by the time that it is next wanted.
      gcTime: 0,
    },
  },
});

/** Asks again for what has changed. A request under way is dropped first, as its answer may be from before. */
export function invalidate({ queryKey, predicate }: Pick<QueryFilters, 'queryKey' | 'predicate'>): void {
  void queryClient.cancelQueries({ queryKey, predicate });
  void queryClient.invalidateQueries({ queryKey, predicate });
}

/** Keeps an answer that came by another way, in place of any that is still under way. */
export function store<Data>({ queryKey }: { queryKey: DataTag<QueryKey, Data, Error> }, data: NoInfer<Data>): void {
  void queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, data);
}

const isProfile = (query: Query): boolean => matchQuery({ queryKey: PROFILE_KEY }, query);

let knownAccess: string | undefined;

/** Runs as the new profile is stored, so no page is ever drawn with it and the last player's data. */
function forgetOnChangeOfPlayer(profile: Profile | null): void {
  actFor(profile?.playerId ?? null);
  keepDraftsFor(profile?.playerId ?? null);
  const before = knownAccess;
  knownAccess = accessOf(profile);
  if (before === undefined || before === knownAccess) return;
  void queryClient.resetQueries({ predicate: (query) => !isProfile(query) && !query.meta?.sameForEveryone });
}

queryClient.getQueryCache().subscribe((event) => {
  const query = event.query as Query;
  if (event.type === 'updated' && event.action.type === 'success' && isProfile(query)) {
    forgetOnChangeOfPlayer(query.state.data as Profile | null);
  }
  // A request under way would keep its query, and the data in it, for the next page that wants it.
  if (event.type === 'observerRemoved' && query.getObserversCount() === 0) void query.cancel({ revert: true });
});
