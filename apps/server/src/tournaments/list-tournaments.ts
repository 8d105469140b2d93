import {
  idSchema,
  tidyCode,
  type StaffTournamentList,
  type TournamentList,
  type TournamentQuery,
  type TournamentSearch,
  type TournamentStatus,
  type TournamentSummary,
} from '@bluffhouse/contracts';
import { Prisma, type Database, type ListedTournament, type TournamentPlayer } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { splitPage, sqlPageBefore } from '../moderation/paging.js';
import { Resources } from '../platform/resources.js';
import { requirePage } from '../stats/pages.js';
import { hidingStrangers } from '../texts/hidden-names.js';
import { Texts } from '../texts/texts.js';

const { sql } = Prisma;

/** So that no one director can push the others' tournaments off the public list. */
const MAX_LISTED_PER_DIRECTOR = 3;

/** A name that staff have hidden, or that went with its author, takes its tournament off the list. */
const PUBLIC = sql`visibility = 'public' and status <> 'cancelled'
  and exists (select from core.texts where id = name_id and not hidden)
  and (ended_at is not null or id in (
    select id from read.tournaments own
    where own.director_id = listed.director_id and own.visibility = 'public' and own.ended_at is null
    order by created_at desc limit ${MAX_LISTED_PER_DIRECTOR}))`;

const openTo = (playerId: string): Prisma.Sql => sql`not exists (
  select from core.blocks where player_id = listed.director_id and blocked_id = ${playerId}::uuid)`;

const involving = (playerId: string): Prisma.Sql => sql`id in (
  select tournament_id from read.tournament_players where player_id = ${playerId}::uuid
  union all select id from read.tournaments where director_id = ${playerId}::uuid)`;

function matching(words = ''): Prisma.Sql {
  const { data: id } = idSchema.safeParse(words);
  if (id) {
    return sql`(id = ${id}::uuid or name_id = ${id}::uuid or ${involving(id)}
      or id in (select tournament_id from read.tournament_games where id = ${id}::uuid))`;
  }
  if (!words) return sql`true`;
  return sql`(code = ${tidyCode(words)} or exists (
    select from core.texts where id = name_id and strpos(core.fold(body), core.fold(${words})) > 0))`;
}

async function findPage(
  database: Database,
  condition: Prisma.Sql,
  { ended, cursor }: TournamentQuery,
): Promise<{ rows: ListedTournament[]; next: string | null }> {
  const found = await database.$queryRaw<{ id: string }[]>`
    select id::text from (
      select id from read.tournaments listed
      where ${condition} and ${ended === undefined ? sql`true` : sql`(ended_at is not null) = ${ended}`}
        and ${sqlPageBefore(cursor)}) page`;
  const where = { id: { in: found.map(({ id }) => id) } };
  return splitPage(
    await database.listedTournament.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'desc' }] }),
  );
}

function summarise(row: ListedTournament, { nameOf, readText }: Lookups, place?: TournamentPlayer): TournamentSummary {
  const { id, code, game, round, rounds, tableSize, final, players, wordFilter, accountsOnly } = row;
  return {
    ...{ id, code, game, round, rounds, tableSize, final, players },
    name: readText(row.nameId),
    director: { playerId: row.directorId, name: nameOf(row.directorId) },
    settings: { visibility: row.visibility === 'public' ? 'public' : 'private', wordFilter, accountsOnly },
    status: row.status as TournamentStatus,
    startsAt: row.startsAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
    winners: row.winnerIds.map((playerId) => ({ playerId, name: nameOf(playerId) })),
    place: place ? { rank: place.rank, points: place.points, withdrawn: place.withdrawn } : null,
  };
}

/** The public tournaments, or with `playerId`, those that a player has entered or directs. Only they see private ones. */
export class ListTournaments extends Query<TournamentList> {
  constructor(
    readonly readerId: string,
    readonly query: TournamentQuery,
    readonly playerId?: string,
  ) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler implements IQueryHandler<ListTournaments> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ readerId, query, playerId }: ListTournaments): Promise<TournamentList> {
    const { database } = this.resources;
    if (playerId) await requirePage(database, playerId, readerId);
    const visible = playerId === readerId ? sql`true` : sql`visibility = 'public'`;
    const { rows, next } = await findPage(
      database,
      playerId ? sql`${involving(playerId)} and ${visible}` : sql`${PUBLIC} and ${openTo(readerId)}`,
      query,
    );
    const places = await database.tournamentPlayer.findMany({
      where: { playerId: playerId ?? readerId, tournamentId: { in: rows.map(({ id }) => id) } },
    });
    const named = rows.flatMap(({ winnerIds }) => winnerIds).filter((id) => id !== readerId);
    const hiding = await hidingStrangers(database, readerId, named);
    const tournaments = await this.texts.join({ wordFilter: true, readerId }, ({ nameOf, readText }) =>
      rows.map((row) => {
        const place = places.find(({ tournamentId }) => tournamentId === row.id);
        return summarise(row, { nameOf: hiding(nameOf), readText }, place);
      }),
    );
    return { tournaments, next };
  }
}

export class SearchTournaments extends Query<StaffTournamentList> {
  constructor(readonly search: TournamentSearch) {
    super();
  }
}

@QueryHandler(SearchTournaments)
export class SearchTournamentsHandler implements IQueryHandler<SearchTournaments> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ search }: SearchTournaments): Promise<StaffTournamentList> {
    const { database } = this.resources;
    const { rows, next } = await findPage(database, matching(search.q), search);
    const where = { id: { in: rows.map(({ nameId }) => nameId) }, hidden: true };
    const hidden = new Set((await database.text.findMany({ where, select: { id: true } })).map(({ id }) => id));
    const tournaments = await this.texts.joinForStaff((lookups) =>
      rows.map((row) => ({ ...summarise(row, lookups), nameId: row.nameId, nameHidden: hidden.has(row.nameId) })),
    );
    return { tournaments, next };
  }
}
