import { againstRules, type Role } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ClusterBus } from '../../cluster/cluster-bus.js';
import { notAllowed } from '../../http/auth/access.js';
import { asStaff, lockPlayer, requireAnotherAdmin } from '../../http/auth/authority.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Texts } from '../../texts/texts.js';

export class SetRole extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
    readonly role: Role,
  ) {
    super();
  }
}

@CommandHandler(SetRole)
export class SetRoleHandler implements ICommandHandler<SetRole> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
    private readonly sessions: Sessions,
    private readonly cluster: ClusterBus,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, playerId, role }: SetRole): Promise<void> {
    await asStaff(this.resources.database, staffId, async (transaction, staff) => {
      if (staff.role !== 'admin') throw notAllowed();
      const player = await lockPlayer(transaction, playerId);
      if (player.role === role) return;
      if (player.username === null)
        throw againstRules('guest-player', 'A guest must make an account to join the staff.');
      await requireAnotherAdmin(transaction, player);
      await transaction.player.update({ where: { id: playerId }, data: { role } });
      // From now on this is their own role, which no provider gave.
      await transaction.identity.updateMany({ where: { playerId }, data: { ownRole: null } });
      const details = { from: player.role, to: role };
      await this.staffLog.record({ staffId, action: 'set-role', playerId, details }, transaction);
    });
    await this.sessions.forget(playerId);
    await this.texts.announce(playerId);
    await this.cluster.send('standing', playerId);
  }
}
