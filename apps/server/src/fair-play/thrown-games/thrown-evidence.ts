import { findGame } from '@bluffhouse/catalog';
import type { ThrownGamesDetail, ThrownSign } from '@bluffhouse/contracts';
import { Prisma, type Transaction } from '@bluffhouse/db';
import { sum, type Counters, type Game, type Lookups } from '@bluffhouse/engine';
import { ratingChangeOf } from '../../stats/fold/ended-game.js';
import { readResults } from '../../stats/read-results.js';
import { MOST_TELLING } from '../flags.js';
import type { FoundThrown } from './find-thrown.js';
import { beatenIn, rankIn, scoreOf, signsOf, type RunGame, type RunSeat } from './suspicion.js';

const MOST_GAMES = 500;
const MOST_OPPONENTS = 50;

type Evidence = Pick<
  ThrownGamesDetail,
  'kind' | 'game' | 'caution' | 'figures' | 'games' | 'opponents' | 'tellingRounds'
>;

type Opponent = Omit<Evidence['opponents'][number], 'name'>;

interface Rated extends RunGame {
  readonly points: number | null;
  readonly voided: boolean;
}

/** What each game did to the suspect's rating as it finished, whatever a ruling has taken back since. */
async function withRatings(database: Transaction, games: readonly RunGame[], playerId: string): Promise<Rated[]> {
  const results = await readResults(database, Prisma.sql`id = any (${games.map(({ gameId }) => gameId)}::uuid[])`);
  const stored = new Map(results.map((result) => [result.id, result]));
  return games.map((game) => {
    const result = stored.get(game.gameId);
    const seat = result?.seats.find((each) => each.playerId === playerId);
    const points = seat ? ratingChangeOf({ ...seat, ...seat.rerated?.[0] }) : null;
    return { ...game, points, voided: result?.status === 'voided' };
  });
}

function figuresOf(game: Game | null, games: readonly RunGame[], playerId: string): string | null {
  const total: Record<string, number> = {};
  const own = games.map(({ seats }): Counters => seats.find((seat) => seat.playerId === playerId)?.figures ?? {});
  for (const [name, amount] of own.flatMap((each) => Object.entries(each))) total[name] = (total[name] ?? 0) + amount;
  return game?.thrownGames?.summarise(total) ?? null;
}

function opponentsOf({ suspect }: FoundThrown, game: Game | null, games: readonly Rated[]): Opponent[] {
  const met = new Map<string, Rated[]>();
  for (const each of games) {
    for (const { playerId } of each.seats) met.set(playerId, [...(met.get(playerId) ?? []), each]);
  }
  met.delete(suspect.playerId);
  return [...met].map(([playerId, together]) => {
    const beaten = (each: RunGame): RunSeat[] => beatenIn(each, suspect.playerId);
    const won = together.filter((each) => beaten(each).some((seat) => seat.playerId === playerId));
    const seats = won.flatMap(beaten).filter((seat) => seat.playerId === playerId);
    return {
      playerId,
      played: together.length,
      beaten: won.length,
      points: Math.round(sum(won.map((each) => Math.max(0, each.points ?? 0) / beaten(each).length))),
      signs: [...new Set<ThrownSign>(seats.flatMap((seat) => signsOf(seat, suspect)))],
      figures: figuresOf(game, together, playerId),
    };
  });
}

/** One for a game at most, and from all over the run. */
function tellingRoundsOf(
  { suspect }: FoundThrown,
  game: Game | null,
  games: readonly RunGame[],
  { nameOf }: Lookups,
): Evidence['tellingRounds'] {
  const all = games.flatMap((each, index) => {
    const seat = beatenIn(each, suspect.playerId).find(({ longShot, walkedOutIn }) => longShot ?? walkedOutIn !== null);
    return seat ? [{ seat, gameId: each.gameId, gameNumber: index + 1 }] : [];
  });
  const stride = Math.ceil(all.length / MOST_TELLING);
  return all
    .filter((_, index) => index % stride === 0)
    .map(({ seat: { playerId, longShot, walkedOutIn }, ...place }) => {
      const name = nameOf(playerId);
      const told = longShot && game?.thrownGames?.describe(longShot.detail, name);
      const sentence = told ?? `${name} walked out, or let the clock play for them.`;
      return { ...place, round: longShot?.round ?? walkedOutIn ?? 1, sentence };
    });
}

export async function thrownEvidence(
  database: Transaction,
  found: FoundThrown,
): Promise<(lookups: Lookups) => Evidence> {
  const { suspect } = found;
  const game = found.game === null ? null : findGame(found.game);
  const games = await withRatings(database, found.games.slice(0, MOST_GAMES), suspect.playerId);
  const opponents = opponentsOf(found, game, games)
    .sort((a, b) => b.beaten - a.beaten || b.points - a.points)
    .slice(0, MOST_OPPONENTS);
  const figures = figuresOf(game, games, suspect.playerId);
  return (lookups) => ({
    kind: found.kind,
    game: found.game,
    caution: game?.thrownGames?.caution ?? null,
    figures,
    games: games.map((each, index) => ({
      number: index + 1,
      gameId: each.gameId,
      endedAt: each.endedAt,
      rank: rankIn(each, suspect.playerId),
      suspect: scoreOf(each, suspect) > 0,
      points: each.points,
      voided: each.voided,
      opponents: each.seats
        .filter(({ playerId }) => playerId !== suspect.playerId)
        .map((seat) => ({
          playerId: seat.playerId,
          name: lookups.nameOf(seat.playerId),
          rank: seat.rank,
          signs: seat.rank > rankIn(each, suspect.playerId) ? signsOf(seat, suspect) : [],
        })),
    })),
    opponents: opponents.map((opponent) => ({ ...opponent, name: lookups.nameOf(opponent.playerId) })),
    tellingRounds: tellingRoundsOf(found, game, games, lookups),
  });
}
