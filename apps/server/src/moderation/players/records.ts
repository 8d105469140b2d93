import {
  idSchema,
  roleSchema,
  type PlayerList,
  type PlayerQuery,
  type PlayerRecord,
  type PlayerSummary,
} from '@bluffhouse/contracts';
import { Prisma, type Player, type Sanction } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { hasTotp } from '../../http/auth/access.js';
import { mayActOn, playerNotFound } from '../../http/auth/authority.js';
import type { Caller } from '../../http/auth/caller.js';
import { inForce, isInForce } from '../../http/auth/in-force.js';
import { Resources } from '../../platform/resources.js';
import { nameForStaff } from '../../texts/shown-name.js';
import { Texts } from '../../texts/texts.js';
import { ConflictOfInterest } from '../conflict-of-interest.js';
import { pageAfter, splitPage, sqlPageBefore } from '../paging.js';
import { aboutPlayer, openTo } from '../reports/cheating.js';
import { chatViewer, viewReport, viewSanction } from '../views.js';
import { playersCalled } from './called.js';

const MOST_RECENT = 20;
const SANCTION_OF = { banned: 'ban', muted: 'mute', barred: 'rated-ban' } as const;

function summarise(player: Player & { sanctions: Sanction[] }): PlayerSummary {
  const { id, username, ownerId, role, createdAt, sanctions } = player;
  const kinds = sanctions.filter(isInForce).map(({ kind }) => kind);
  return {
    playerId: id,
    name: nameForStaff(player),
    username,
    ...(ownerId && { ownerId }),
    role: roleSchema.parse(role),
    createdAt: createdAt.toISOString(),
    banned: kinds.includes('ban'),
    muted: kinds.includes('mute'),
    barred: kinds.includes('rated-ban'),
  };
}

function among(group: NonNullable<PlayerQuery['only']>): Prisma.PlayerWhereInput {
  if (group === 'staff') return { role: { not: 'player' } };
  return { sanctions: { some: inForce(SANCTION_OF[group]) } };
}

export class FindPlayers extends Query<PlayerList> {
  constructor(readonly query: PlayerQuery) {
    super();
  }
}

@QueryHandler(FindPlayers)
export class FindPlayersHandler implements IQueryHandler<FindPlayers> {
  constructor(private readonly resources: Resources) {}

  async execute({ query: { q, only, cursor } }: FindPlayers): Promise<PlayerList> {
    const page = pageAfter(cursor, 'desc');
    const where = {
      AND: [page.where, q ? { id: { in: await this.pageOfMatches(q, only, cursor) } } : {}, only ? among(only) : {}],
    };
    const include = { sanctions: { where: inForce(...Object.values(SANCTION_OF)) } };
    const { rows, next } = splitPage(await this.resources.database.player.findMany({ ...page, where, include }));
    return { players: rows.map(summarise), next };
  }

  /** Prisma cannot use the index of names, so the page's ids are found first. */
  private async pageOfMatches(words: string, only: PlayerQuery['only'], cursor?: string): Promise<string[]> {
    const id = idSchema.safeParse(words);
    if (id.success) return [id.data];
    const { database } = this.resources;
    const group = only && (await database.player.findMany({ where: among(only), select: { id: true } }));
    const inGroup = group ? Prisma.sql`id = ANY (${group.map((each) => each.id)}::uuid[])` : Prisma.sql`true`;
    const found = await database.$queryRaw<
      { id: string }[]
    >`${playersCalled(words)} AND ${inGroup} AND ${sqlPageBefore(cursor)}`;
    return found.map((each) => each.id);
  }
}

export class GetRecord extends Query<PlayerRecord> {
  constructor(
    readonly staff: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(GetRecord)
export class GetRecordHandler implements IQueryHandler<GetRecord> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly texts: Texts,
  ) {}

  async execute({ staff, playerId }: GetRecord): Promise<PlayerRecord> {
    const { database } = this.resources;
    const latest = { orderBy: { createdAt: 'desc' } } as const;
    const player = await database.player.findUnique({ where: { id: playerId }, include: { sanctions: latest } });
    if (!player) throw playerNotFound();
    const where = { playerId };
    const shown = openTo(staff.playerId);
    const [sessions, reports, made, dismissed, lines] = await Promise.all([
      database.session.aggregate({ where, _max: { lastUsedAt: true } }),
      database.report.findMany({
        where: { ...shown, ...aboutPlayer(playerId) },
        ...latest,
        take: MOST_RECENT,
        include: { complaints: true },
      }),
      database.complaint.count({ where: { reporterId: playerId, report: shown } }),
      database.complaint.count({ where: { reporterId: playerId, report: { ...shown, status: 'dismissed' } } }),
      database.chatLine.findMany({ where, orderBy: { sequence: 'desc' }, take: MOST_RECENT }),
    ]);
    const stake = await this.conflicts.overPlayer(staff.playerId, playerId);
    const totp = await hasTotp(database, playerId);
    const bots = await database.player.findMany({ where: { ownerId: playerId }, orderBy: { createdAt: 'asc' } });
    const chat = await chatViewer(database, lines.toReversed());
    return this.texts.joinForStaff((lookups) => ({
      ...summarise(player),
      lastSeenAt: sessions._max.lastUsedAt?.toISOString() ?? null,
      totp,
      owner: player.ownerId === null ? null : { playerId: player.ownerId, name: lookups.nameOf(player.ownerId) },
      bots: bots.map((bot) => ({ playerId: bot.id, name: nameForStaff(bot) })),
      canSanction: mayActOn({ id: staff.playerId, role: staff.role }, player) && !stake?.barred,
      stake,
      sanctions: player.sanctions.map((sanction) => viewSanction(sanction, lookups)),
      reports: reports.map((report) => viewReport(report, lookups)),
      complaints: { made, dismissed },
      chat: chat(lookups),
    }));
  }
}
