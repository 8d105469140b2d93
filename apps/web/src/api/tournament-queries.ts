import type { TournamentQuery, TournamentSearch } from '@bluffhouse/contracts';
import { infiniteQueryOptions, keepPreviousData, queryOptions, skipToken } from '@tanstack/react-query';
import { api } from './client';
import { every, POLL_MS } from './queries';

const LIST_POLL_MS = 10_000;

/** A tournament itself is pushed: see `useTournament`. */
export const tournamentQueries = {
  all: { queryKey: ['tournaments'] },
  catalog: queryOptions({
    queryKey: ['site', 'catalog'],
    queryFn: () => api().games.catalog(),
    meta: { sameForEveryone: true },
  }),
  code: (code: string | null) =>
    queryOptions({
      queryKey: ['tournament-code', code],
      queryFn: code ? () => api().tournaments.lookUp(code) : skipToken,
      meta: { sameForEveryone: true },
    }),
  /** The public ones, or a player's. */
  list: (playerId: string | null, query: TournamentQuery) =>
    queryOptions({
      queryKey: ['tournaments', 'list', playerId, query],
      queryFn: () => (playerId ? api().tournaments.ofPlayer(playerId, query) : api().tournaments.list(query)),
      refetchInterval: every(LIST_POLL_MS),
    }),
  /** All of a player's, a page after another. */
  past: (playerId: string) =>
    infiniteQueryOptions({
      queryKey: ['tournaments', 'past', playerId],
      queryFn: ({ pageParam }) => api().tournaments.ofPlayer(playerId, { cursor: pageParam }),
      initialPageParam: undefined as string | undefined,
      getNextPageParam: ({ next }) => next,
    }),
  rounds: (id: string, revision: number) =>
    queryOptions({
      queryKey: ['tournaments', 'rounds', id, revision],
      queryFn: () => api().tournaments.rounds(id),
      placeholderData: keepPreviousData,
    }),
  progress: (id: string, round: number) =>
    queryOptions({
      queryKey: ['tournaments', 'progress', id, round],
      queryFn: () => api().tournaments.progress(id),
      refetchInterval: every(POLL_MS),
    }),
  search: (search: TournamentSearch) =>
    queryOptions({
      queryKey: ['tournaments', 'search', search],
      queryFn: () => api().tournaments.search(search),
      refetchInterval: every(POLL_MS),
    }),
};
