import { againstRules, CLAIM_MINUTES, type Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../http/auth/caller.js';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { isStale } from './case-views.js';
import { alreadyRuled, Cases, WAITING, type CaseFile } from './cases.js';

export type Staff = Pick<Caller, 'playerId' | 'role'>;

export class ChangeClaim extends Command<void> {
  constructor(
    readonly staff: Staff,
    readonly caseId: string,
    readonly change: 'claim' | 'take-over' | 'release',
  ) {
    super();
  }
}

const claimedByAnother = (): Refusal =>
  againstRules(
    'case-claimed',
    `Another member of staff has this case. It can be taken over after ${CLAIM_MINUTES} minutes, or by an admin.`,
  );

@Injectable()
export class Claims {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  async change({ playerId: staffId, role }: Staff, file: CaseFile, change: ChangeClaim['change']): Promise<void> {
    const { id: caseId, gameId } = file.row;
    await this.resources.database.$transaction(async (transaction) => {
      // Writing to the row locks it, so that of two claims at once the second sees the first.
      const where = { id: caseId };
      const { status, claimedBy, claimedAt } = await transaction.case.update({ where, data: { gameId } });
      if (change !== 'release' && (status !== file.status || !WAITING.includes(file.status))) throw alreadyRuled();
      const holder = change === 'release' ? null : staffId;
      if (claimedBy === holder) return;
      const other = claimedBy !== staffId ? claimedBy : null;
      const mayOust = change !== 'claim' && (role === 'admin' || (claimedAt !== null && isStale(claimedAt)));
      if (other && !mayOust) throw claimedByAnother();
      await transaction.case.update({ where, data: { claimedBy: holder, claimedAt: holder ? new Date() : null } });
      const action = holder ? (other ? 'take-over-case' : 'claim-case') : 'release-case';
      await this.staffLog.record(
        { staffId, action, gameId, caseId, details: other ? { from: other } : {} },
        transaction,
      );
    });
  }
}

@CommandHandler(ChangeClaim)
export class ChangeClaimHandler implements ICommandHandler<ChangeClaim> {
  constructor(
    private readonly cases: Cases,
    private readonly conflicts: ConflictOfInterest,
    private readonly claims: Claims,
  ) {}

  async execute({ staff, caseId, change }: ChangeClaim): Promise<void> {
    const file = await this.cases.load(caseId);
    const givesUpOwn = change === 'release' && file.row.claimedBy === staff.playerId;
    if (!givesUpOwn) admit(await this.conflicts.inGame(staff.playerId, file));
    await this.claims.change(staff, file, change);
  }
}
