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
import { asEnded, type EndedGame } from '../stats/fold/ended-game.js';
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

/** The players whom some words name: as a query, and as their ids unless they are many. */
interface Named {
  readonly query: Prisma.Sql;
  readonly ids: readonly string[] | null;
}

async function playersNamed(words: string, database: Database): Promise<Named> {
  const id = idSchema.safeParse(words).data;
  if (id) return { query: sql`${id}::uuid`, ids: [id] };
  // Punctuation alone turns up inside too many names to point at a game.
  const place = /[\p{L}\p{N}]/u.test(words) ? sql`true` : sql`starts_with(search_text, core.fold(${words}))`;
  const query = sql`${playersCalled(words)} AND ${place}`;
  const players = await database.$queryRaw<{ id: string }[]>`${query} LIMIT ${FEW_PLAYERS + 1}`;
  return { query, ids: players.length <= FEW_PLAYERS ? players.map((player) => player.id) : null };
}

/** Whether one of `partners` sat at the game of the row `sitter`, and is not that row's own player. */
function satWith(partners: Named | null): Prisma.Sql {
  if (!partners) return sql`true`;
  if (partners.ids?.length === 0) return sql`false`;
  const among = partners.ids ? Prisma.join(partners.ids.map((id) => sql`${id}::uuid`)) : partners.query;
  return sql`EXISTS (
    SELECT FROM read.all_game_players AS other
    WHERE other.game_id = sitter.game_id AND other.created_at = sitter.created_at
      AND other.player_id <> sitter.player_id AND other.player_id IN (${among}))`;
}

/** With few players, a game's id and time come from each one's own index, so a page costs the same however much they play. */
function gamesOf(players: Named, partners: Named | null): Prisma.Sql[] {
  if (players.ids) {
    return players.ids.map(
      (playerId) => sql`
        SELECT game_id AS id, sitter.created_at, code, game, status, seats
        FROM read.all_game_players AS sitter JOIN read.all_games ON id = game_id
        WHERE player_id = ${playerId}::uuid AND ${satWith(partners)}`,
    );
  }
  if (partners?.ids) return gamesOf(partners, players);
  const sitters = sql`read.all_game_players AS sitter WHERE player_id IN (${players.query}) AND ${satWith(partners)}`;
  return [gamesWhere(sql`id IN (SELECT game_id FROM ${sitters})`)];
}

/** Each way of matching is asked separately, since an OR would keep Postgres from its indexes. */
async function sourcesOf(search: GameSearch, database: Database): Promise<Prisma.Sql[]> {
  const [words, partnerWords] = [search.q, search.with].filter(Boolean);
  if (!words) return [gamesWhere(sql`true`)];
  const [players, partners] = await Promise.all([
    playersNamed(words, database),
    partnerWords ? playersNamed(partnerWords, database) : null,
  ]);
  const id = idSchema.safeParse(words).data;
  const itself = id ? sql`id = ${id}::uuid` : sql`code = ${tidyCode(words)}`;
  const seatsPartner = partners
    ? sql`id IN (SELECT game_id FROM read.all_game_players WHERE player_id IN (${partners.query}))`
    : sql`true`;
  return [gamesWhere(sql`${itself} AND ${seatsPartner}`), ...gamesOf(players, partners)];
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

const winnersOf = ({ seats }: EndedGame): number[] => seats.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : []));

function describe(
  { id, code, game, status, seats, createdAt }: Row,
  table: Table | null,
  ended: EndedGame | undefined,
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
    rated: ended?.rated ?? table?.rated ?? null,
    result: ended ? { winners: winnersOf(ended), rounds: ended.rounds, seconds: ended.seconds } : null,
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
    const branches = (await sourcesOf(search, this.resources.database)).map(
      (source) => sql`(
        SELECT id, code, game, status, seats, created_at AS "createdAt" FROM (${source}) AS games
        WHERE ${Prisma.join([sql`true`, ...filtersOf(search)], ' AND ')} ${newest})`,
    );
    const rows = await this.resources.database.$queryRaw<Row[]>`
      SELECT * FROM (${Prisma.join(branches, ' UNION ')}) AS found ${newest}`;
    const page = rows.slice(0, PAGE_SIZE);
    const last = rows.length > PAGE_SIZE ? page.at(-1) : undefined;
    const [tables, endings] = await Promise.all([
      Promise.all(page.map((row) => this.inPlay(row))),
      this.endingsOf(page),
    ]);
    return {
      games: await this.texts.join({ wordFilter: false }, ({ nameOf }) =>
        page.map((row, at) => describe(row, tables[at] ?? null, endings.get(row.id), nameOf)),
      ),
      next: last ? `${last.createdAt.getTime()}_${last.id}` : null,
    };
  }

  /** The stats already keep how each game ended, with its rulings applied. */
  private async endingsOf(page: readonly Row[]): Promise<Map<string, EndedGame>> {
    const rows = await this.resources.database.statGame.findMany({ where: { id: { in: page.map(({ id }) => id) } } });
    return new Map(rows.map((row) => [row.id, asEnded(row)]));
  }

  /** A game whose stream cannot be read must still be found. */
  private async inPlay({ id, status }: Row): Promise<Table | null> {
    return status === 'playing' ? (this.tables.peek(id) ?? this.tables.find(id).catch(() => null)) : null;
  }
}
