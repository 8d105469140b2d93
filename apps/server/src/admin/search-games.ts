import {
  idSchema,
  tidyCode,
  type FoundGame,
  type FoundGames,
  type GameSearch,
  type Status,
} from '@bluffhouse/contracts';
import { Prisma, type Database } from '@bluffhouse/db';
import { seatNames, type Table } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { playersCalled } from '../moderation/players/called.js';
import { Resources } from '../platform/resources.js';
import { waitOf } from '../replay/wait.js';
import { Tables } from '../tables/tables.js';
import { Texts } from '../texts/texts.js';
import type { Indexed } from './all-games.projection.js';

const PAGE_SIZE = 25;
/** When a name fits more players than this, going through the newest games is quicker than asking about each. */
const FEW_PLAYERS = 12;

type Row = Pick<Indexed, 'id' | 'code' | 'game' | 'status' | 'seats' | 'createdAt'>;

export class SearchGames extends Query<FoundGames> {
  constructor(readonly search: GameSearch) {
    super();
  }
}

const { sql } = Prisma;

const gamesWhere = (match: Prisma.Sql): Prisma.Sql => sql`SELECT * FROM read.all_games WHERE ${match}`;

/** Takes its id and time from the player's own index, so that a page costs the same however much they have played. */
const gamesOf = (playerId: string): Prisma.Sql => sql`
  SELECT game_id AS id, sitter.created_at, code, game, status, seats
  FROM read.all_game_players AS sitter JOIN read.all_games ON id = game_id WHERE player_id = ${playerId}::uuid`;

/** Each way of matching is asked separately, since an OR would keep Postgres from its indexes. */
async function sourcesOf(words: string | undefined, database: Database): Promise<Prisma.Sql[]> {
  if (!words) return [gamesWhere(sql`true`)];
  const id = idSchema.safeParse(words).data;
  if (id) return [gamesWhere(sql`id = ${id}::uuid`), gamesOf(id)];
  // Punctuation alone turns up inside too many names to point at a game.
  const place = /[\p{L}\p{N}]/u.test(words) ? sql`true` : sql`starts_with(search_text, core.fold(${words}))`;
  const named = sql`${playersCalled(words)} AND ${place}`;
  const players = await database.$queryRaw<{ id: string }[]>`${named} LIMIT ${FEW_PLAYERS + 1}`;
  const seated =
    players.length <= FEW_PLAYERS
      ? players.map((player) => gamesOf(player.id))
      : [gamesWhere(sql`id IN (SELECT game_id FROM read.all_game_players WHERE player_id IN (${named}))`)];
  return [gamesWhere(sql`code = ${tidyCode(words)}`), ...seated];
}

function filtersOf({ status, game, from, before, cursor }: GameSearch): Prisma.Sql[] {
  const [createdMs, lastId] = cursor?.split('_') ?? [];
  return [
    status && sql`status = ${status}`,
    game && sql`game = ${game}`,
    from && sql`created_at >= to_timestamp(${Date.parse(from) / 1000}::float8)`,
    before && sql`created_at < to_timestamp(${Date.parse(before) / 1000}::float8)`,
    cursor && sql`(created_at, id) < (${new Date(Number(createdMs))}::timestamptz, ${lastId}::uuid)`,
  ].flatMap((filter) => filter || []);
}

function describe(
  { id, code, game, status, seats, createdAt }: Row,
  table: Table | null,
  nameOf: (playerId: string) => string,
): FoundGame {
  const names = seatNames(seats, nameOf);
  const named = seats.map(({ playerId, bot }, seat) => ({ playerId, name: names[seat] ?? '', bot: bot && bot.level }));
  return {
    id,
    code,
    game,
    status: status as Status,
    seats: named,
    createdAt: createdAt.toISOString(),
    wait: table && waitOf(table, nameOf),
  };
}

@QueryHandler(SearchGames)
export class SearchGamesHandler implements IQueryHandler<SearchGames> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly texts: Texts,
  ) {}

  async execute({ search }: SearchGames): Promise<FoundGames> {
    const newest = sql`ORDER BY "createdAt" DESC, id DESC LIMIT ${PAGE_SIZE + 1}`;
    const branches = (await sourcesOf(search.q, this.resources.database)).map(
      (source) => sql`(
        SELECT id, code, game, status, seats, created_at AS "createdAt" FROM (${source}) AS games
        WHERE ${Prisma.join([sql`true`, ...filtersOf(search)], ' AND ')} ${newest})`,
    );
    const rows = await this.resources.database.$queryRaw<Row[]>`
      SELECT * FROM (${Prisma.join(branches, ' UNION ')}) AS found ${newest}`;
    const page = rows.slice(0, PAGE_SIZE);
    const last = rows.length > PAGE_SIZE ? page.at(-1) : undefined;
    const tables = await Promise.all(page.map((row) => this.inPlay(row)));
    return {
      games: await this.texts.join({ wordFilter: false }, ({ nameOf }) =>
        page.map((row, at) => describe(row, tables[at] ?? null, nameOf)),
      ),
      next: last ? `${last.createdAt.getTime()}_${last.id}` : null,
    };
  }

  /** A game whose stream cannot be read must still be found. */
  private async inPlay({ id, status }: Row): Promise<Table | null> {
    return status === 'playing' ? (this.tables.peek(id) ?? this.tables.find(id).catch(() => null)) : null;
  }
}
