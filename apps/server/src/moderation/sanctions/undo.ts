import { notFound, type Refusal, type Stake } from '@bluffhouse/contracts';
import type { Sanction, Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asStaff, lockSubject } from '../../http/auth/authority.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { admit, ConflictOfInterest } from '../conflict-of-interest.js';
import { SanctionEffects } from './sanction-effects.js';
import { tellOfSanction } from './tell-of-sanction.js';

export const sanctionNotFound = (): Refusal => notFound('sanction-not-found', 'There is no such sanction.');

async function revert({ text, player }: Transaction, { kind, playerId, textId, newNameId }: Sanction): Promise<void> {
  if (kind === 'hide' && textId) await text.update({ where: { id: textId }, data: { hidden: false } });
  if (kind === 'rename' && textId && newNameId) {
    const before = await text.findUniqueOrThrow({ where: { id: textId } });
    const given = await text.findUniqueOrThrow({ where: { id: newNameId } });
    // A name that was chosen since then stays.
    await player.updateMany({ where: { id: playerId, name: given.body }, data: { name: before.body } });
  }
}

export class UndoSanction extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly sanctionId: string,
  ) {
    super();
  }
}

@CommandHandler(UndoSanction)
export class UndoSanctionHandler implements ICommandHandler<UndoSanction> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
    private readonly effects: SanctionEffects,
  ) {}

  async execute({ staffId, sanctionId }: UndoSanction): Promise<void> {
    const where = { id: sanctionId };
    if (await this.resources.database.keptBan.count({ where })) return this.liftKeptBan(staffId, sanctionId);
    const stake = await this.stakeIn(sanctionId, staffId);
    const undone = await asStaff(this.resources.database, staffId, async (transaction, staff) => {
      const sanction = await transaction.sanction.findUnique({ where });
      if (!sanction) throw sanctionNotFound();
      const { playerId, kind } = sanction;
      await lockSubject(transaction, staff, playerId);
      if (sanction.undoneAt) return sanction;
      const details = { sanctionId, ...admit(stake) };
      await revert(transaction, sanction);
      await this.staffLog.record({ staffId, action: `undo-${kind}`, playerId, details }, transaction);
      const data = { undoneAt: new Date(), undoneBy: staffId };
      return tellOfSanction(transaction, await transaction.sanction.update({ where, data }));
    });
    await this.effects.of(undone);
  }

  /** The player was erased, so there is no record to mark and nobody to tell. */
  private liftKeptBan(staffId: string, sanctionId: string): Promise<void> {
    return asStaff(this.resources.database, staffId, async (transaction) => {
      const kept = await transaction.keptBan.findUnique({ where: { id: sanctionId } });
      if (!kept) return;
      await transaction.keptBan.deleteMany({ where: { id: sanctionId } });
      const entry = { staffId, action: 'undo-ban', playerId: kept.playerId, details: { sanctionId } };
      await this.staffLog.record(entry, transaction);
    });
  }

  private async stakeIn(id: string, staffId: string): Promise<Stake | null> {
    const { sanction, text, report } = this.resources.database;
    const found = await sanction.findUnique({ where: { id } });
    if (!found) throw sanctionNotFound();
    const select = { gameId: true };
    const hidden = found.textId ? await text.findUnique({ where: { id: found.textId }, select }) : null;
    const reported = found.reportId ? await report.findUnique({ where: { id: found.reportId }, select }) : null;
    return this.conflicts.overPlayer(staffId, found.playerId, hidden?.gameId, reported?.gameId);
  }
}
