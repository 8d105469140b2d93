import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { notAllowed } from '../../http/auth/access.js';
import { asStaff, lockSubject } from '../../http/auth/authority.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { admit, ConflictOfInterest } from '../conflict-of-interest.js';

/** For someone who has lost both their app and their recovery codes. A reset link alone leaves the second factor on. */
export class RemoveTotp extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(RemoveTotp)
export class RemoveTotpHandler implements ICommandHandler<RemoveTotp> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
    private readonly sessions: Sessions,
  ) {}

  async execute({ staffId, playerId }: RemoveTotp): Promise<void> {
    const stake = await this.conflicts.overPlayer(staffId, playerId);
    await asStaff(this.resources.database, staffId, async (transaction, staff) => {
      if (staff.role !== 'admin') throw notAllowed();
      await lockSubject(transaction, staff, playerId);
      const details = admit(stake);
      const { count } = await transaction.authenticator.deleteMany({ where: { playerId, secret: { not: null } } });
      if (count === 0) return;
      // One of them may be on the lost phone.
      await transaction.session.deleteMany({ where: { playerId } });
      await this.staffLog.record({ staffId, action: 'remove-second-factor', playerId, details }, transaction);
    });
    await this.sessions.forget(playerId);
  }
}
