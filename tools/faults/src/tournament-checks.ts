// The standings are worked out here from the games' own events, without the library that the server uses.
import { sum, type TableEvent } from '@bluffhouse/engine';
import type { Evidence } from './evidence.js';
import type { Spoiler } from './spoilers.js';

interface Result {
  readonly playerIds: readonly string[];
  readonly ranks: readonly number[];
}

/** In the order in which their tables opened. */
function resultsOf(log: Evidence['log'], tournamentId: string): Result[] {
  return [...log.values()].flatMap((stream) => {
    const events = stream as unknown as TableEvent[];
    const created = events.find((event) => event.type === 'GameCreated');
    if (created?.data.arrangement?.tournamentId !== tournamentId) return [];
    return {
      playerIds: events.flatMap(({ type, data }) => (type === 'PlayerJoined' ? data.playerId : [])),
      ranks: events.find((event) => event.type === 'GameFinished')?.data.ranks ?? [],
    };
  });
}

const rankIn = ({ playerIds, ranks }: Result, playerId: string): number =>
  ranks[playerIds.indexOf(playerId)] ?? Infinity;

/** For each player: their rank, their points and how many rounds they played. */
function linesFrom(games: readonly Result[], final: Result): string[] {
  const gamesOf = (playerId: string): Result[] => games.filter(({ playerIds }) => playerIds.includes(playerId));
  const pointsIn = (game: Result, playerId: string): number => {
    const halves = sum(game.ranks.map((rank) => Math.sign(rank - rankIn(game, playerId)) + 1)) - 1;
    return Math.round((50 * halves) / (game.ranks.length - 1));
  };
  const pointsOf = (playerId: string): number => sum(gamesOf(playerId).map((game) => pointsIn(game, playerId)));
  const meritsOf = (playerId: string): number[] => {
    if (final.playerIds.includes(playerId)) return [-rankIn(final, playerId)];
    const met = gamesOf(playerId).flatMap(({ playerIds }) => playerIds.filter((other) => other !== playerId));
    const firsts = gamesOf(playerId).filter((game) => rankIn(game, playerId) === 1).length;
    return [-Infinity, pointsOf(playerId), sum(met.map(pointsOf)) / met.length, firsts];
  };
  const beats = (one: number[], other: number[]): boolean => {
    const at = one.findIndex((merit, index) => merit !== other[index]);
    return (one[at] ?? 0) > (other[at] ?? 0);
  };
  const everyone = [...new Set(games.flatMap(({ playerIds }) => playerIds))];
  return everyone.map((playerId) => {
    const rank = 1 + everyone.filter((other) => beats(meritsOf(other), meritsOf(playerId))).length;
    return `${playerId} ranks ${rank} with ${pointsOf(playerId)} from ${gamesOf(playerId).length} rounds`;
  });
}

export function* standingsAreGames({ tournaments, log }: Evidence): Generator<string> {
  if (tournaments.length === 0) yield 'No tournament was played';
  for (const { id, seen } of tournaments) {
    const games = resultsOf(log, id);
    const final = games.pop();
    const wanted = final ? linesFrom(games, final).sort().join('; ') : 'no games';
    if (seen.length === 0) yield `Tournament ${id} was not played to its end`;
    for (const view of seen) {
      const lines = view?.standings.map(
        ({ playerId, rank, points }) => `${playerId} ranks ${rank} with ${points} from ${view.rounds} rounds`,
      );
      const shown = lines?.sort().join('; ');
      if (view?.status !== 'finished') yield `A player never learned that tournament ${id} had finished`;
      else if (shown !== wanted) yield `Tournament ${id} shows ${shown}, and its games give ${wanted}`;
    }
  }
}

type View = NonNullable<Evidence['tournaments'][number]['seen'][number]>;

const withViews =
  (change: (view: View) => Partial<View>): Spoiler =>
  ({ tournaments }) => ({
    tournaments: tournaments.map(({ id, seen }) => ({
      id,
      seen: seen.map((view) => view && { ...view, ...change(view) }),
    })),
  });

export const TOURNAMENT_SPOILERS: readonly Spoiler[] = [
  withViews(() => ({ status: 'playing' })),
  withViews(({ standings }) => ({ standings: standings.map((each) => ({ ...each, rank: each.rank + 1 })) })),
  withViews(({ standings }) => ({ standings: standings.map((each) => ({ ...each, points: each.points + 1 })) })),
  // Every table is opened twice.
  ({ log }) => ({ log: new Map([...[...log].map(([id, events]) => [`${id} again`, events] as const), ...log]) }),
];
