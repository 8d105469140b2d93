import { randomUUID } from 'node:crypto';
import { againstRules } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asStaff } from '../../http/auth/authority.js';
import { admit } from '../../moderation/conflict-of-interest.js';
import { RULING_NOTE } from '../../moderation/shown-texts.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Texts } from '../../texts/texts.js';
import { BatchStakes } from './batch-stakes.js';
import { BatchWorker } from './batch-worker.js';
import { batchNotFound } from './batches.js';
import { requirePowerOver } from './void-check.js';

/** Sent again, it changes nothing. */
export class UndoBatch extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly batchId: string,
    readonly note: string,
  ) {
    super();
  }
}

@CommandHandler(UndoBatch)
export class UndoBatchHandler implements ICommandHandler<UndoBatch> {
  constructor(
    private readonly resources: Resources,
    private readonly stakes: BatchStakes,
    private readonly texts: Texts,
    private readonly staffLog: StaffLog,
    private readonly worker: BatchWorker,
  ) {}

  async execute({ staffId, batchId, note: body }: UndoBatch): Promise<void> {
    const { database } = this.resources;
    const batch = await database.voidBatch.findUnique({ where: { id: batchId }, include: { games: { take: 1 } } });
    if (!batch) throw batchNotFound();
    if (batch.status === 'voiding') {
      throw againstRules('still-voiding', 'These games are still being voided. Undo it once that is done.');
    }
    const { playerId } = batch;
    const mark = admit(await this.stakes.of(staffId, batch));
    await asStaff(database, staffId, async (transaction, staff) => {
      await requirePowerOver(transaction, staff, playerId);
      const noteId = randomUUID();
      const { count } = await transaction.voidBatch.updateMany({
        where: { id: batchId, status: 'voided' },
        data: { status: 'undoing', undoneBy: staffId, undoNoteId: noteId, undoneAt: new Date() },
      });
      if (count === 0) return;
      const owner = { gameId: batch.games[0]?.gameId ?? null, authorId: staffId };
      await this.texts.keep([{ id: noteId, kind: RULING_NOTE, body }], owner, transaction);
      const details = { batchId, ...mark };
      await this.staffLog.record({ staffId, action: 'undo-void-games', playerId, noteId, details }, transaction);
    });
    await this.worker.workBriefly();
  }
}
