import { MAX_VOIDED_GAMES, type VoidableGame, type VoidableGames, type VoidableQuery } from '@bluffhouse/contracts';
import { Prisma } from '@bluffhouse/db';
import { seatNames, type Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../../platform/resources.js';
import { ratingChangeOf } from '../../stats/fold/ended-game.js';
import { readResults, type Result } from '../../stats/read-results.js';
import { Texts } from '../../texts/texts.js';

export class ListVoidableGames extends Query<VoidableGames> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
    readonly query: VoidableQuery,
  ) {
    super();
  }
}

function describe(ended: Result, { staffId, playerId }: ListVoidableGames, { nameOf }: Lookups): VoidableGame {
  const { id, game, endedAt, seconds, seats } = ended;
  const theirs = seats.find((seat) => seat.playerId === playerId);
  const names = seatNames(seats, nameOf);
  return {
    id,
    game,
    endedAt: endedAt.toISOString(),
    seconds,
    rank: theirs?.rank ?? null,
    points: theirs ? ratingChangeOf(theirs) : null,
    others: seats
      .map((seat, index) => ({ playerId: seat.playerId, name: names[index] ?? '', bot: seat.bot !== null }))
      .filter((other) => other.playerId !== playerId),
    own: seats.some((seat) => seat.playerId === staffId),
  };
}

@QueryHandler(ListVoidableGames)
export class ListVoidableGamesHandler implements IQueryHandler<ListVoidableGames> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute(asked: ListVoidableGames): Promise<VoidableGames> {
    const { playerId, query } = asked;
    const { database } = this.resources;
    const earlier = query.cursor ? { sequence: { lt: Number(query.cursor) } } : {};
    const found = await database.statHistory.findMany({
      where: { playerId, withId: query.with ?? playerId, result: { in: ['won', 'lost'] }, ...earlier },
      select: { sequence: true },
      orderBy: { sequence: 'desc' },
      take: MAX_VOIDED_GAMES + 1,
    });
    const page = found.slice(0, MAX_VOIDED_GAMES).map(({ sequence }) => sequence);
    const results = await readResults(database, Prisma.sql`sequence = any (${page}::int[])`);
    return this.texts.joinForStaff((lookups) => ({
      games: results.map((result) => describe(result, asked, lookups)),
      next: found.length > page.length ? String(page.at(-1)) : null,
    }));
  }
}
