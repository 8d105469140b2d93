import type { StatPlayer, StatRating, StatRival, StatSite } from '@bluffhouse/db';
import { peopleAt, type EndedGame, type EndedSeat, type Ending } from './ended-game.js';
import { stepsAfterRuling } from './rating-line.js';
import { ratingSharesOf } from './rating-shares.js';
import {
  addSkill,
  averagedChanges,
  friendlyRating,
  MINIMUM_GAMES,
  NEW_SKILL,
  sameSkill,
  skillChanges,
  withoutFall,
} from './ratings.js';

export type PlayerTotals = Omit<StatPlayer, 'counters'> & { counters: Record<string, number> };
type Sign = 1 | -1;

const LONGEST_MINUTES = 180;

export const asTotals = (row: StatPlayer): PlayerTotals => row as PlayerTotals;

export const noTotals = (playerId: string, game: string): PlayerTotals => ({
  ...{ playerId, game, played: 0, won: 0, rankSum: 0, streak: 0, bestStreak: 0, counters: {} },
  ...{ ratedGames: 0, ...NEW_SKILL, rating: friendlyRating(NEW_SKILL), ratingSteps: 0, onBoard: false },
});

export function extendStreak(totals: Pick<PlayerTotals, 'streak' | 'bestStreak'>, won: boolean): void {
  totals.streak = won ? totals.streak + 1 : 0;
  totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
}

function rowOf<Row>(rows: Map<string, Row>, key: readonly string[], fresh: () => Row): Row {
  const row = rows.get(key.join()) ?? fresh();
  rows.set(key.join(), row);
  return row;
}

/**
 * Folds one batch of endings, in log order and in memory. Every figure is a whole number, so the totals are the same
 * however the log is cut into batches. A ruling takes back what its game added, and adds the corrected game.
 */
export class Ledger {
  readonly games: Map<string, EndedGame>;
  readonly players: Map<string, PlayerTotals>;
  /** These two hold what to add to the stored rows. */
  readonly rivals = new Map<string, StatRival>();
  readonly site = new Map<string, StatSite>();
  readonly ratings: StatRating[] = [];
  /** A ruling reaches into the past, so these players' streaks must be counted again. */
  readonly amended = new Set<PlayerTotals>();
  /** And these players' ratings over time must be drawn again. */
  readonly rerated = new Set<PlayerTotals>();

  /** Takes the stored rows of the games and players that the batch concerns. */
  constructor(
    games: readonly EndedGame[],
    players: readonly PlayerTotals[],
    private lastSequence: number,
  ) {
    this.games = new Map(games.map((game) => [game.id, game]));
    this.players = new Map(players.map((totals) => [[totals.playerId, totals.game].join(), totals]));
  }

  enter(ending: Ending, at: Date): EndedGame {
    const old = this.games.get(ending.id);
    const { averagesTies, ...row } = ending;
    const seats = this.rate(row, old, averagesTies).map((seat, index) => {
      const oldSeat = row.rated && old?.seats[index];
      return oldSeat ? { ...seat, rerated: stepsAfterRuling(oldSeat, seat.change, at, this.lastSequence) } : seat;
    });
    const game = { ...row, sequence: old?.sequence ?? ++this.lastSequence, seats };
    this.games.set(game.id, game);
    if (old) this.count(old, -1);
    this.count(game, 1);
    peopleAt(game).forEach((seat, index) => {
      const totals = this.totalsOf(seat, game);
      const oldSeat = old && peopleAt(old)[index];
      if (oldSeat && oldSeat.rank !== seat.rank) this.amended.add(totals);
      if (!oldSeat && seat.rank !== null) extendStreak(totals, seat.rank === 1);
      if (sameSkill(oldSeat?.change, seat.change)) return;
      totals.rating = friendlyRating(totals);
      const point = {
        playerId: seat.playerId,
        game: game.game,
        at: game.endedAt,
        rating: totals.rating,
        ruling: false,
      };
      if (oldSeat) this.rerated.add(totals);
      else this.ratings.push({ ...point, step: ++totals.ratingSteps });
    });
    return game;
  }

  private totalsOf({ playerId }: EndedSeat, { game }: Ending): PlayerTotals {
    return rowOf(this.players, [playerId, game], () => noTotals(playerId, game));
  }

  /** A corrected game is rated from the skills that its players had then, so later games never change. */
  private rate(ending: Ending, old: EndedGame | undefined, averagesTies = false): readonly EndedSeat[] {
    if (!ending.rated) return ending.seats;
    const before = ending.seats.map((seat, index) => {
      const { mu, sigma } = old?.seats[index]?.before ?? this.totalsOf(seat, ending);
      return { mu, sigma };
    });
    const ranks = ending.seats.flatMap(({ rank }) => rank ?? []);
    const changes = ending.status === 'finished' ? (averagesTies ? averagedChanges : skillChanges)(before, ranks) : [];
    return ending.seats.map((seat, index) => {
      const [skill, change] = [before[index], changes[index]];
      return { ...seat, before: skill, change: seat.shielded && skill && change ? withoutFall(skill, change) : change };
    });
  }

  private count(game: EndedGame, sign: Sign): void {
    if (game.status !== 'finished') return;
    for (const seat of peopleAt(game)) {
      this.countSeat(game, seat, sign);
      this.countRivals(game, seat, sign);
    }
    const buckets: [measure: string, bucket: string][] = [
      ['day', game.endedAt.toISOString().slice(0, 10)],
      ['minutes', String(Math.min(LONGEST_MINUTES, Math.max(1, Math.ceil(game.seconds / 60))))],
      ['rounds', String(game.rounds)],
      ...(game.variations.length > 0 ? game.variations : ['none']).map((id): [string, string] => ['variation', id]),
    ];
    for (const [measure, bucket] of buckets) {
      const row = rowOf(this.site, [measure, bucket, game.game], () => ({
        measure,
        bucket,
        game: game.game,
        games: 0,
      }));
      row.games += sign;
    }
  }

  private countSeat(game: EndedGame, seat: EndedSeat, sign: Sign): void {
    const totals = this.totalsOf(seat, game);
    totals.played += sign;
    totals.won += seat.rank === 1 ? sign : 0;
    totals.rankSum += sign * (seat.rank ?? 0);
    for (const [name, amount] of Object.entries(seat.facts?.counters ?? {})) {
      totals.counters[name] = (totals.counters[name] ?? 0) + sign * amount;
    }
    if (!seat.change) return;
    Object.assign(totals, addSkill(totals, seat.change, sign));
    totals.ratedGames += sign;
    totals.onBoard = totals.ratedGames >= MINIMUM_GAMES;
  }

  private countRivals({ game, seats }: EndedGame, own: EndedSeat, sign: Sign): void {
    const { playerId, rank, facts, change } = own;
    const shares = ratingSharesOf(seats, own);
    seats.forEach(({ playerId: opponentId, bot, rank: theirs }, seat) => {
      if (bot || opponentId === playerId) return;
      const fresh = (): StatRival => ({
        playerId,
        game,
        opponentId,
        played: 0,
        ahead: 0,
        behind: 0,
        tries: 0,
        fooled: 0,
        ratedGames: 0,
        ratingWon: 0,
      });
      const rival = rowOf(this.rivals, [playerId, game, opponentId], fresh);
      rival.played += sign;
      rival.ahead += Number(rank) < Number(theirs) ? sign : 0;
      rival.behind += Number(rank) > Number(theirs) ? sign : 0;
      rival.tries += sign * (facts?.tries[seat] ?? 0);
      rival.fooled += sign * (facts?.fooled[seat] ?? 0);
      rival.ratedGames += change ? sign : 0;
      rival.ratingWon += sign * (shares[seat] ?? 0);
    });
  }
}
