import { ProblemError } from '@bluffhouse/client';
import type {
  CaseQueue,
  CodeLookup,
  Effect,
  FlagQuery,
  GameSearch,
  HistoryQuery,
  PlayerQuery,
  PlayerRecord,
  Profile,
  ReportQuery,
  Ruling,
  StaffLogQuery,
  VoidableQuery,
} from '@bluffhouse/contracts';
import { keepPreviousData, queryOptions, skipToken } from '@tanstack/react-query';
import { statusOf } from '../lib/errors';
import { api } from './client';
import { intervalOf, PROFILE_KEY, RETRY_MS, store } from './query-client';

// Every read that the pages make. Keys go from the general to the particular, so `all` names a whole group.

export const POLL_MS = 2000;
/** Often enough to see that a colleague has dealt with it. */
const REPORT_POLL_MS = 5000;
/** Nothing is pushed to a table when one of its guests makes an account. */
const RATING_POLL_MS = 10_000;

export const every =
  (ms: number) =>
  ({ state }: { state: { error: Error | null } }): number | false =>
    intervalOf(state, ms);

export const whileCatchingUp = ({
  state,
}: {
  state: { error: Error | null; data?: { catchingUp: boolean } };
}): number | false => intervalOf(state, state.data?.catchingUp ? POLL_MS : false);

/** Whether the browser's cookie is that of a session which has ended. It is learnt in asking for the profile. */
const sessionEnded = queryOptions<boolean>({
  queryKey: ['account', 'session-ended'],
  queryFn: skipToken,
  gcTime: Infinity,
  meta: { sameForEveryone: true },
});

async function profileOrNobody(): Promise<Profile | null> {
  try {
    return await api().account.me();
  } catch (error) {
    if (!(error instanceof ProblemError) || error.status !== 401) throw error;
    store(sessionEnded, error.code === 'session-ended');
    return null;
  }
}

export const siteQueries = {
  settings: queryOptions({
    queryKey: ['site', 'settings'],
    queryFn: () => api().site(),
    staleTime: Infinity,
    gcTime: Infinity,
    meta: { sameForEveryone: true },
  }),
  notice: queryOptions({
    queryKey: ['site', 'notice'],
    queryFn: () => api().notice.get(),
    refetchInterval: every(POLL_MS),
    meta: { sameForEveryone: true, followsSocket: true },
  }),
};

export const accountQueries = {
  profile: queryOptions({
    queryKey: PROFILE_KEY,
    queryFn: profileOrNobody,
    refetchInterval: ({ state }) => (state.error ? RETRY_MS : false),
    refetchIntervalInBackground: true,
  }),
  sessionEnded,
  mutes: queryOptions({ queryKey: ['account', 'mutes'], queryFn: () => api().company.mutedPlayers() }),
  devices: queryOptions({ queryKey: ['account', 'devices'], queryFn: () => api().account.sessions() }),
  standing: queryOptions({
    queryKey: ['account', 'standing'],
    queryFn: () => api().safety.standing(),
    meta: { followsSocket: true },
  }),
  resetLink: (token: string) =>
    queryOptions({
      queryKey: ['account', 'reset-link', token],
      queryFn: () => api().safety.checkResetLink(token),
      meta: { sameForEveryone: true },
    }),
};

export const tableQueries = {
  mine: queryOptions({
    queryKey: ['tables', 'mine'],
    queryFn: () => api().games.mine(),
    refetchInterval: false,
    meta: { followsSocket: true },
  }),
  /** What a big screen's link names. `enter` first makes sure that there is a player to ask as. */
  ofLink: (code: string | null, named: CodeLookup | null, enter: () => Promise<unknown>) =>
    queryOptions({
      queryKey: ['tables', 'link', code, named],
      queryFn: async () => {
        await enter();
        return code ? api().tournaments.lookUp(code) : named;
      },
      meta: { sameForEveryone: true },
    }),
  view: (gameId: string | undefined) =>
    queryOptions({ queryKey: ['tables', 'view', gameId], queryFn: gameId ? () => api().games.get(gameId) : skipToken }),
  withEvents: (gameId: string | null) =>
    queryOptions({
      queryKey: ['tables', 'events', gameId],
      // The view comes first, so that the events reach at least as far.
      queryFn: gameId
        ? async () => ({ view: await api().games.get(gameId), events: await api().games.events(gameId) })
        : skipToken,
    }),
  rating: (gameId: string, revision: number) =>
    queryOptions({
      queryKey: ['tables', 'rating', gameId, revision],
      queryFn: () => api().games.ratingOutlook(gameId),
      placeholderData: keepPreviousData,
      refetchInterval: every(RATING_POLL_MS),
    }),
  keptFile: (gameId: string, name: string) =>
    queryOptions({ queryKey: ['tables', 'file', gameId, name], queryFn: () => api().games.keptFile(gameId, name) }),
  lobbyEvents: (gameId: string, revision: number) =>
    queryOptions({
      queryKey: ['tables', 'lobby-events', gameId, revision],
      queryFn: () => api().games.events(gameId),
      placeholderData: keepPreviousData,
    }),
  chat: (gameId: string) =>
    queryOptions({
      queryKey: ['tables', 'chat', gameId],
      queryFn: async () => {
        const askedAt = performance.now();
        const [messages, muted] = await Promise.all([api().company.chat(gameId), api().company.muted()]);
        return { askedAt, messages, muted };
      },
    }),
  reportables: (gameId: string) =>
    queryOptions({ queryKey: ['tables', 'reportables', gameId], queryFn: () => api().safety.reportables(gameId) }),
};

export const replayQueries = {
  all: { queryKey: ['replays'] },
  timeline: (gameId: string, own: boolean, seat: number | null) =>
    queryOptions({
      queryKey: ['replays', gameId, { own, seat }],
      queryFn: () => api().replays[own ? 'ownTimeline' : 'timeline'](gameId, seat ?? undefined),
      // It is large, and comparing it with the last would spare no drawing.
      structuralSharing: false,
    }),
};

export const caseQueries = {
  all: { queryKey: ['cases'] },
  atTables: { queryKey: ['cases', 'table'] },
  /** For the table's own page. A new ruling closes a case, so the last one is in the key. */
  atTable: (gameId: string, lastRulingId: string | undefined) =>
    queryOptions({
      queryKey: ['cases', 'table', gameId, lastRulingId],
      queryFn: () => api().disputes.ofGame(gameId),
      meta: { followsSocket: true },
    }),
  /** For a new dispute, which must start from a fresh count of the rounds. */
  toDispute: (gameId: string) =>
    queryOptions({ queryKey: ['cases', 'to-dispute', gameId], queryFn: () => api().disputes.ofGame(gameId) }),
  toOpen: (gameId: string) =>
    queryOptions({ queryKey: ['cases', 'to-open', gameId], queryFn: () => api().disputes.reviewGame(gameId) }),
  mine: (cursor: string | undefined) =>
    queryOptions({ queryKey: ['cases', 'mine', cursor], queryFn: () => api().disputes.mine(cursor) }),
  myLatest: queryOptions({ queryKey: ['cases', 'my-latest'], queryFn: () => api().disputes.mine() }),
  one: (id: string) =>
    queryOptions({
      queryKey: ['cases', 'one', id],
      queryFn: () => api().disputes.get(id),
      refetchInterval: every(POLL_MS),
    }),
  review: (id: string) =>
    queryOptions({
      queryKey: ['cases', 'review', id],
      queryFn: () => api().disputes.review(id),
      refetchInterval: every(POLL_MS),
    }),
  queue: (queue: CaseQueue, cursor: string | undefined) =>
    queryOptions({
      queryKey: ['cases', 'queue', queue, cursor],
      queryFn: () => api().disputes.queue(queue, cursor),
      refetchInterval: every(POLL_MS),
    }),
  next: (afterId: string) =>
    queryOptions({
      queryKey: ['cases', 'next', afterId],
      queryFn: () => api().disputes.queue('waiting'),
      select: ({ cases }) => cases.find(({ id, claim }) => id !== afterId && !claim),
    }),
  waitingCount: queryOptions({
    queryKey: ['cases', 'waiting-count'],
    queryFn: () => api().disputes.waiting(),
    refetchInterval: every(POLL_MS),
  }),
  /**
   * The standings are in the key, so it follows the game and any other ruling on it.
   * It is outside `all`, since a ruling that has been made can no longer be previewed.
   */
  preview: (id: string, ruling: Ruling | null, standings: Effect) =>
    queryOptions({
      queryKey: ['ruling-preview', id, ruling, standings],
      queryFn: ruling ? () => api().disputes.preview(id, ruling) : skipToken,
    }),
};

const isAtWork = ({ status }: { status: string }): boolean => status === 'voiding' || status === 'undoing';

export const batchQueries = {
  all: { queryKey: ['void-batches'] },
  ofPlayer: (playerId: string) =>
    queryOptions({
      queryKey: ['void-batches', 'of', playerId],
      queryFn: () => api().voidBatches.ofPlayer(playerId),
      refetchInterval: ({ state }) => intervalOf(state, state.data?.batches.some(isAtWork) ? POLL_MS : false),
    }),
  one: (id: string) =>
    queryOptions({
      queryKey: ['void-batches', 'one', id],
      queryFn: () => api().voidBatches.get(id),
      refetchInterval: ({ state }) =>
        intervalOf(state, state.data && isAtWork(state.data) ? POLL_MS / 2 : REPORT_POLL_MS),
    }),
  voidable: (playerId: string, search: VoidableQuery) =>
    queryOptions({
      queryKey: ['voidable-games', playerId, search],
      queryFn: () => api().voidBatches.voidable(playerId, search),
    }),
  /** Outside `all`, since games that have been voided can no longer be previewed. */
  preview: (playerId: string, gameIds: readonly string[]) =>
    queryOptions({
      queryKey: ['void-preview', playerId, gameIds],
      queryFn: () => api().voidBatches.preview(playerId, gameIds),
    }),
};

async function recordUnlessErased(playerId: string): Promise<PlayerRecord[]> {
  try {
    return [await api().moderation.record(playerId)];
  } catch (error) {
    if (statusOf(error) === 404) return [];
    throw error;
  }
}

export const moderationQueries = {
  all: { queryKey: ['moderation'] },
  reportLists: { queryKey: ['moderation', 'reports'] },
  playerLists: { queryKey: ['moderation', 'players'] },
  /** With `isChoosing` in the key, a report that was just closed is never picked again from a stale list. */
  reports: (search: ReportQuery, isChoosing: boolean) =>
    queryOptions({
      queryKey: ['moderation', 'reports', search, isChoosing],
      queryFn: () => api().moderation.reports(search),
      refetchInterval: every(POLL_MS),
    }),
  openCount: queryOptions({
    queryKey: ['moderation', 'reports', 'open-count'],
    queryFn: () => api().moderation.openReportCount(),
    refetchInterval: every(POLL_MS),
  }),
  report: (id: string) =>
    queryOptions({
      queryKey: ['moderation', 'report', id],
      queryFn: async () => {
        const report = await api().moderation.report(id);
        const named = report.partner ? [report.player, report.partner] : [report.player];
        const records = await Promise.all(named.map(({ playerId }) => recordUnlessErased(playerId)));
        return { report, records: records.flat() };
      },
      refetchInterval: every(REPORT_POLL_MS),
    }),
  players: (search: PlayerQuery) =>
    queryOptions({ queryKey: ['moderation', 'players', search], queryFn: () => api().moderation.players(search) }),
  record: (playerId: string) =>
    queryOptions({ queryKey: ['moderation', 'record', playerId], queryFn: () => api().moderation.record(playerId) }),
  log: (search: StaffLogQuery) =>
    queryOptions({ queryKey: ['moderation', 'log', search], queryFn: () => api().moderation.log(search) }),
  logFilters: queryOptions({ queryKey: ['moderation', 'log-filters'], queryFn: () => api().moderation.logFilters() }),
};

export const fairPlayQueries = {
  all: { queryKey: ['fair-play'] },
  list: (search: FlagQuery) =>
    queryOptions({
      queryKey: ['fair-play', 'list', search],
      queryFn: () => api().fairPlay.flags(search),
      refetchInterval: every(REPORT_POLL_MS),
    }),
  one: (id: string) =>
    queryOptions({
      queryKey: ['fair-play', 'one', id],
      queryFn: () => api().fairPlay.flag(id),
      refetchInterval: every(REPORT_POLL_MS),
    }),
  openCount: queryOptions({
    queryKey: ['fair-play', 'open-count'],
    queryFn: () => api().fairPlay.openCount(),
    refetchInterval: every(REPORT_POLL_MS),
  }),
  /** Under `moderation`, since a sanction changes it. */
  links: (playerId: string) =>
    queryOptions({ queryKey: ['moderation', 'links', playerId], queryFn: () => api().fairPlay.links(playerId) }),
};

export const adminQueries = {
  overview: queryOptions({
    queryKey: ['admin', 'overview'],
    queryFn: () => Promise.all([api().replays.overview(), api().replays.search({ status: 'playing' })]),
    refetchInterval: every(POLL_MS),
  }),
  games: (search: GameSearch) =>
    queryOptions({ queryKey: ['admin', 'games', search], queryFn: () => api().replays.search(search) }),
  projections: queryOptions({
    queryKey: ['admin', 'projections'],
    queryFn: () => api().projections.list(),
    refetchInterval: every(POLL_MS),
  }),
};

export const statsQueries = {
  site: queryOptions({
    queryKey: ['stats', 'site'],
    queryFn: () => api().stats.site(),
    refetchInterval: whileCatchingUp,
  }),
  leaderboard: (game: string) =>
    queryOptions({
      queryKey: ['stats', 'leaderboard', game],
      queryFn: () => api().stats.leaderboard(game),
      refetchInterval: whileCatchingUp,
    }),
  player: (playerId: string) =>
    queryOptions({
      queryKey: ['stats', 'player', playerId],
      queryFn: () => api().stats.player(playerId),
      refetchInterval: whileCatchingUp,
    }),
  opponents: (playerId: string) =>
    queryOptions({ queryKey: ['stats', 'opponents', playerId], queryFn: () => api().stats.opponents(playerId) }),
  history: (playerId: string, search: Partial<HistoryQuery>) =>
    queryOptions({
      queryKey: ['stats', 'history', playerId, search],
      queryFn: () => api().stats.history(playerId, search),
      refetchInterval: whileCatchingUp,
    }),
};
