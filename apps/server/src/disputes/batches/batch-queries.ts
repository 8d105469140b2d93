import type { BatchGame, CaseStatus, VoidBatch, VoidBatchList, VoidBatchSummary } from '@bluffhouse/contracts';
import type { VoidBatch as BatchRow } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { named } from '../../moderation/views.js';
import { Resources } from '../../platform/resources.js';
import { GameCodes } from '../../tables/game-codes.js';
import { Texts } from '../../texts/texts.js';
import type { RatingChange } from '../rating-changes.js';
import { BatchStakes } from './batch-stakes.js';
import { batchNotFound, refundsOf } from './batches.js';

const MAX_LISTED = 50;

export class GetBatch extends Query<VoidBatch> {
  constructor(
    readonly staffId: string,
    readonly batchId: string,
  ) {
    super();
  }
}

export class ListBatches extends Query<VoidBatchList> {
  constructor(readonly playerId: string) {
    super();
  }
}

function summaryOf(row: Omit<BatchRow, 'refunds'>, total: number, lookups: Lookups): VoidBatchSummary {
  const { undoneBy, undoneAt, undoNoteId } = row;
  const act = (staffId: string, at: Date, noteId: string): NonNullable<VoidBatchSummary['undo']> => ({
    by: named(staffId, lookups),
    at: at.toISOString(),
    note: lookups.readText(noteId),
  });
  return {
    id: row.id,
    player: named(row.playerId, lookups),
    status: row.status as VoidBatch['status'],
    total,
    ...act(row.staffId, row.createdAt, row.noteId),
    undo: undoneBy && undoneAt && undoNoteId ? act(undoneBy, undoneAt, undoNoteId) : null,
  };
}

@QueryHandler(GetBatch)
export class GetBatchHandler implements IQueryHandler<GetBatch> {
  constructor(
    private readonly resources: Resources,
    private readonly stakes: BatchStakes,
    private readonly codes: GameCodes,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, batchId }: GetBatch): Promise<VoidBatch> {
    const { database } = this.resources;
    const include = { games: { orderBy: { gameId: 'asc' } } } as const;
    const row = await database.voidBatch.findUnique({ where: { id: batchId }, include });
    if (!row) throw batchNotFound();
    const found = await database.case.findMany({
      where: { batchId },
      select: { id: true, status: true, outcome: true },
    });
    const cases = new Map(found.map((each) => [each.id, { ...each, status: each.status as CaseStatus }]));
    const codes = await this.codes.of(row.games.map(({ gameId }) => gameId));
    const games = row.games.map(({ gameId, caseId, state }) => ({
      gameId,
      code: codes.get(gameId) ?? null,
      state: state as BatchGame['state'],
      case: cases.get(caseId) ?? null,
    }));
    const stake = await this.stakes.of(staffId, row);
    const changes = row.refunds as RatingChange[] | null;
    return this.texts.joinForStaff((lookups) => ({
      ...summaryOf(row, games.length, lookups),
      games,
      refunds: changes && refundsOf(changes, lookups),
      stake,
    }));
  }
}

@QueryHandler(ListBatches)
export class ListBatchesHandler implements IQueryHandler<ListBatches> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId }: ListBatches): Promise<VoidBatchList> {
    const { voidBatch, voidBatchGame } = this.resources.database;
    const newest = { orderBy: { createdAt: 'desc' }, take: MAX_LISTED } as const;
    const rows = await voidBatch.findMany({ where: { playerId }, omit: { refunds: true }, ...newest });
    const where = { batchId: { in: rows.map(({ id }) => id) } };
    const counts = await voidBatchGame.groupBy({ by: ['batchId'], where, _count: true });
    const totalOf = (id: string): number => counts.find(({ batchId }) => batchId === id)?._count ?? 0;
    return this.texts.joinForStaff((lookups) => ({
      batches: rows.map((row) => summaryOf(row, totalOf(row.id), lookups)),
    }));
  }
}
