import type { FlagClearing, Transaction } from '@bluffhouse/db';
import { linksAmong } from '../../links/linked-players.js';
import type { FlagRow, Reviewed } from '../flags.js';
import type { RunRow } from './store-runs.js';
import { beatenIn, scoreOf, signsOf, suspicionOf, type RunGame, type Suspect, type Suspicion } from './suspicion.js';

/** An opponent who gave up this many games is one of the flag's players. Anyone may lose once or twice to a cheat. */
const REGULAR_LOSSES = 3;
const MOST_REGULARS = 7;

export interface FoundThrown extends Reviewed {
  readonly kind: 'thrown-games';
  /** Null while the read model is rebuilt. */
  readonly game: string | null;
  readonly suspect: Suspect;
  readonly games: readonly RunGame[];
}

export const loadRuns = async (database: Transaction, flagIds: readonly string[]): Promise<RunRow[]> =>
  (await database.thrownRun.findMany({
    where: { flagId: { in: [...flagIds] } },
    orderBy: [{ endedAt: 'asc' }, { id: 'asc' }],
  })) as unknown as RunRow[];

/** The games that began after one moment and ended by another, if those are given. */
export const gamesBetween = (runs: readonly RunRow[], after?: Date | null, until?: Date): RunGame[][] =>
  runs.map(({ games }) =>
    games.filter(
      ({ startedAt, endedAt }) => (!after || new Date(startedAt) > after) && (!until || new Date(endedAt) <= until),
    ),
  );

export function thrownFlagFrom(id: string, suspect: Suspect, { flaggedAt, peak, games }: Suspicion): FlagRow {
  const wins = games.filter((game) => scoreOf(game, suspect) > 0);
  const losses = new Map<string, number>();
  for (const seat of wins.flatMap((game) => beatenIn(game, suspect.playerId))) {
    if (signsOf(seat, suspect).length > 0) losses.set(seat.playerId, (losses.get(seat.playerId) ?? 0) + 1);
  }
  const regulars = [...losses].filter(([, count]) => count >= REGULAR_LOSSES).sort(([, a], [, b]) => b - a);
  const playerIds = [suspect.playerId, ...regulars.slice(0, MOST_REGULARS).map(([playerId]) => playerId)];
  return { id, kind: 'thrown-games', playerIds, flaggedAt, games: wins.length, peak };
}

export async function findThrown(
  database: Transaction,
  id: string,
  clearings: readonly FlagClearing[],
): Promise<FoundThrown | null> {
  const runs = await loadRuns(database, [id]);
  const [latest, previous] = clearings.filter(({ kind }) => kind === 'thrown-games');
  const playerId = runs[0]?.playerId ?? latest?.playerIds[0];
  if (!playerId) return null;
  const links = await linksAmong(database, [{ playerId, otherIds: runs.flatMap(({ beatenIds }) => beatenIds) }]);
  const suspect: Suspect = { playerId, links: links.get(playerId) ?? new Map() };
  const common = { kind: 'thrown-games', game: runs[0]?.game ?? null, suspect, clearings } as const;

  const open = suspicionOf(gamesBetween(runs, latest?.clearedAt), suspect);
  if (open) return { ...common, status: 'open', flag: thrownFlagFrom(id, suspect, open), games: open.games };
  if (!latest) return null;
  const seen = gamesBetween(runs, previous?.clearedAt, latest.clearedAt);
  // The link that raised it may since have been forgotten.
  const games = suspicionOf(seen, suspect)?.games ?? seen.flat();
  return { ...common, status: 'cleared', flag: { ...latest, id, kind: 'thrown-games' }, games };
}
