import { randomUUID } from 'node:crypto';
import { againstRules, Refusal, type VoidGamesRequest } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asStaff } from '../../http/auth/authority.js';
import { RULING_NOTE } from '../../moderation/shown-texts.js';
import { idOfRequest } from '../../platform/ids.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Texts } from '../../texts/texts.js';
import { BatchWorker } from './batch-worker.js';
import { beingVoided, requirePowerOver, VoidCheck, waitingIn, type VoidOrder } from './void-check.js';

/** Resolves with the id of the batch, once that is stored: from then on, some node will see it through. */
export class VoidGames extends Command<string> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
    readonly request: VoidGamesRequest,
  ) {
    super();
  }
}

/** Whether this very order is stored. An id that was sent with another is refused. */
async function isStored(database: Transaction, id: string, { playerId, gameIds }: VoidOrder): Promise<boolean> {
  const batch = await database.voidBatch.findUnique({ where: { id }, include: { games: true } });
  if (!batch) return false;
  const named = new Set(gameIds);
  const hasSameGames = batch.games.length === named.size && batch.games.every(({ gameId }) => named.has(gameId));
  if (hasSameGames && batch.playerId === playerId) return true;
  throw againstRules('id-reused', 'That id was already used to void other games.');
}

@CommandHandler(VoidGames)
export class VoidGamesHandler implements ICommandHandler<VoidGames> {
  constructor(
    private readonly resources: Resources,
    private readonly check: VoidCheck,
    private readonly texts: Texts,
    private readonly staffLog: StaffLog,
    private readonly worker: BatchWorker,
  ) {}

  async execute({ staffId, playerId, request }: VoidGames): Promise<string> {
    const { database } = this.resources;
    const id = idOfRequest(staffId, `void-games:${request.id ?? randomUUID()}`);
    const order = { staffId, playerId, gameIds: request.gameIds };
    try {
      if (!(await isStored(database, id, order))) await this.store(id, order, request.note);
    } catch (error) {
      // A twin of this request may have come first, and taken these very games.
      if (!(error instanceof Refusal) || !(await isStored(database, id, order))) throw error;
    }
    await this.worker.workBriefly();
    return id;
  }

  private async store(id: string, order: VoidOrder, body: string): Promise<void> {
    const { staffId, playerId } = order;
    const gameIds = [...new Set(order.gameIds)];
    const mark = await this.check.admit(order);
    // These take turns on all nodes, so of two orders at once for one game, the second sees the first.
    await asStaff(this.resources.database, staffId, async (transaction, staff) => {
      if (await isStored(transaction, id, order)) return;
      await requirePowerOver(transaction, staff, playerId);
      const [taken] = await waitingIn(transaction, gameIds);
      if (taken) throw beingVoided(taken);
      // All the rulings share one note, so hiding it once hides it everywhere.
      const noteId = randomUUID();
      const owner = { gameId: gameIds[0] ?? null, authorId: staffId };
      await this.texts.keep([{ id: noteId, kind: RULING_NOTE, body }], owner, transaction);
      await transaction.voidBatch.createMany({ data: [{ id, playerId, staffId, noteId, createdAt: new Date() }] });
      await transaction.voidBatchGame.createMany({
        data: gameIds.map((gameId) => ({ batchId: id, gameId, caseId: randomUUID() })),
      });
      const details = { batchId: id, games: gameIds.length, ...mark };
      await this.staffLog.record({ staffId, action: 'void-games', playerId, noteId, details }, transaction);
    });
  }
}
