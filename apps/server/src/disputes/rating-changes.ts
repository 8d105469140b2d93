import { findGame } from '@bluffhouse/catalog';
import type { Refund } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { peopleOf, replay, type RecordedEvent } from '@bluffhouse/engine';
import { endingOf, peopleAt, type EndedGame, type Ending } from '../stats/fold/ended-game.js';
import { Ledger, noTotals } from '../stats/fold/ledger.js';
import { friendlyRating, type Skill } from '../stats/fold/ratings.js';

/** An ended game without a ruling, and with it. */
export interface Amendment {
  readonly before: Ending;
  readonly after: Ending;
  /** All who had a seat. */
  readonly playerIds: readonly string[];
}

export type RatingChange = Omit<Refund, 'name'>;

/** What the stats hold of a game, and of its players' skills now. */
type Counted = Pick<EndedGame, 'id' | 'sequence' | 'status' | 'seats'> & {
  readonly skills: (Skill & { readonly playerId: string })[];
};

export const pointsOf = ({ before, after }: RatingChange): number => after - before;

const isFinished = ({ status }: Ending): boolean => status === 'finished';

/** What the ruling at `revision` did. Null if the game had not ended by then. */
export function amendmentAt(events: readonly RecordedEvent[], revision: number): Amendment | null {
  const earlier = events.slice(0, revision);
  const table = replay(earlier, findGame);
  const ruled = replay(events.slice(revision, revision + 1), findGame, table);
  const [before, after] = [table && endingOf(table, earlier), ruled && endingOf(ruled, earlier)];
  return table && before && after ? { before, after, playerIds: peopleOf(table) } : null;
}

/** One statement, so that the games and the skills are of the same moment. */
const readCounted = (database: Transaction, gameIds: string[]): Promise<Counted[]> => database.$queryRaw`
  select id::text, sequence, status, seats, (
    select coalesce(json_agg(json_build_object('playerId', player_id, 'mu', mu, 'sigma', sigma)), '[]')
    from jsonb_array_elements(seats) seat
      join read.stat_players on player_id = (seat ->> 'playerId')::uuid and game = games.game) as skills
  from read.stat_games games where id = any(${gameIds}::uuid[])`;

/**
 * Each player's rating as it stands without these amendments, and with them. The stats' own ledger works out both, so
 * it does not matter which of them the stats have taken in already. Null if they lack one of the games altogether.
 */
export async function ratingChanges(
  database: Transaction,
  amendments: readonly Amendment[],
): Promise<RatingChange[] | null> {
  const rated = amendments.filter(({ before, after }) => before.rated && [before, after].some(isFinished));
  if (rated.length === 0) return [];
  const found = await readCounted(
    database,
    rated.map(({ before }) => before.id),
  );
  const counted = rated.flatMap(({ before }) => {
    const row = found.find(({ id }) => id === before.id);
    return row ? [{ ...before, ...row }] : [];
  });
  if (counted.length < rated.length) return null;
  const players = counted.flatMap(({ game, skills }) =>
    skills.map((skill) => ({ ...noTotals(skill.playerId, game), ...skill })),
  );
  const ledger = new Ledger(counted, players, 0);
  const ratingsWith = (side: 'before' | 'after'): number[] => {
    for (const amendment of rated) ledger.enter(amendment[side], new Date());
    return [...ledger.players.values()].map(friendlyRating);
  };
  const [before, after] = [ratingsWith('before'), ratingsWith('after')];
  const played = new Map<string, number>();
  for (const key of counted.flatMap((ended) => peopleAt(ended).map(({ playerId }) => playerId + ended.game))) {
    played.set(key, (played.get(key) ?? 0) + 1);
  }
  return [...ledger.players.values()]
    .map(({ playerId, game }, index) => ({
      playerId,
      game,
      games: played.get(playerId + game) ?? 0,
      before: before[index] ?? 0,
      after: after[index] ?? 0,
    }))
    .sort((a, b) => pointsOf(a) - pointsOf(b) || a.playerId.localeCompare(b.playerId));
}
