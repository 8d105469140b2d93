import type { CaseStatus, PlayRecord, Removal } from '@bluffhouse/contracts';
import type { Database, IndexedRemoval, Prisma } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { playerNotFound } from '../../http/auth/authority.js';
import { named } from '../../moderation/views.js';
import { Resources } from '../../platform/resources.js';
import { isBehind } from '../../projections/status.js';
import { STATS_PROJECTION } from '../../stats/stats.projection.js';
import { GameCodes } from '../../tables/game-codes.js';
import { Texts } from '../../texts/texts.js';
import { allGamesProjection } from '../all-games.projection.js';
import { tablematesOf } from './tablemates.js';

const MOST_RECENT = 20;

interface Removals {
  readonly total: number;
  readonly rows: readonly IndexedRemoval[];
}

export class GetPlayRecord extends Query<PlayRecord> {
  constructor(readonly playerId: string) {
    super();
  }
}

async function casesOf(database: Database, gameCodes: GameCodes, playerId: string): Promise<PlayRecord['cases']> {
  const where = { playerIds: { has: playerId } };
  const include = { messages: { where: { playerId, kind: 'dispute' }, select: { id: true } } };
  const [total, rows] = await Promise.all([
    database.case.count({ where }),
    database.case.findMany({ where, include, orderBy: { sequence: 'desc' }, take: MOST_RECENT }),
  ]);
  const codes = await gameCodes.of(rows.map(({ gameId }) => gameId));
  const latest = rows.map(({ id, gameId, game, round, status, outcome, batchId, openedAt, messages }) => ({
    ...{ id, gameId, game, round, outcome, batchId },
    code: codes.get(gameId) ?? null,
    status: status as CaseStatus,
    openedAt: openedAt.toISOString(),
    disputed: messages.length > 0,
  }));
  return { total, latest };
}

async function removalsWhere({ indexedRemoval }: Database, where: Prisma.IndexedRemovalWhereInput): Promise<Removals> {
  const [total, rows] = await Promise.all([
    indexedRemoval.count({ where }),
    indexedRemoval.findMany({ where, orderBy: { at: 'desc' }, take: MOST_RECENT }),
  ]);
  return { total, rows };
}

const viewRemovals = ({ total, rows }: Removals, lookups: Lookups): PlayRecord['removalsBy'] => ({
  total,
  latest: rows.map(({ gameId, game, at, hostId, playerId, kind }) => ({
    gameId,
    game,
    at: at.toISOString(),
    host: named(hostId, lookups),
    player: named(playerId, lookups),
    kind: kind as Removal['kind'],
  })),
});

/** Hiding one's page hides nothing from staff, whether it is the player's own or a tablemate's. */
@QueryHandler(GetPlayRecord)
export class GetPlayRecordHandler implements IQueryHandler<GetPlayRecord> {
  constructor(
    private readonly resources: Resources,
    private readonly codes: GameCodes,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId }: GetPlayRecord): Promise<PlayRecord> {
    const { database } = this.resources;
    const [player, ...behind] = await Promise.all([
      database.player.findUnique({ where: { id: playerId }, select: { pageHidden: true } }),
      ...[STATS_PROJECTION, allGamesProjection.name].map((name) => isBehind(this.resources, name)),
    ]);
    if (!player) throw playerNotFound();
    const [totals, mates, cases, by, of] = await Promise.all([
      database.statPlayer.findMany({ where: { playerId, played: { gt: 0 } }, orderBy: { game: 'asc' } }),
      tablematesOf(database, playerId),
      casesOf(database, this.codes, playerId),
      removalsWhere(database, { hostId: playerId }),
      removalsWhere(database, { playerId }),
    ]);
    return this.texts.joinForStaff((lookups) => ({
      pageHidden: player.pageHidden,
      catchingUp: behind.includes(true),
      games: totals.map(({ game, played, won, rating, ratedGames }) => ({
        ...{ game, played, won, rating, ratedGames },
        tablemates: mates.flatMap(({ game: theirs, ...mate }) =>
          theirs === game ? [{ ...mate, ...named(mate.playerId, lookups) }] : [],
        ),
      })),
      cases,
      removalsBy: viewRemovals(by, lookups),
      removalsOf: viewRemovals(of, lookups),
    }));
  }
}
