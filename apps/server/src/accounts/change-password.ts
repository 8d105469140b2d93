import type { PasswordChange } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../http/auth/caller.js';
import { Sessions } from '../http/auth/sessions.js';
import { Resources } from '../platform/resources.js';
import { Passwords, wrongPassword } from './passwords.js';

export class ChangePassword extends Command<void> {
  constructor(
    readonly caller: Caller,
    readonly change: PasswordChange,
  ) {
    super();
  }
}

@CommandHandler(ChangePassword)
export class ChangePasswordHandler implements ICommandHandler<ChangePassword> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
  ) {}

  async execute({ caller: { playerId, sessionId }, change }: ChangePassword): Promise<void> {
    const { database } = this.resources;
    const { passwordHash } = await database.player.findUniqueOrThrow({ where: { id: playerId } });
    if (!(await this.passwords.matches(change.currentPassword, passwordHash))) throw wrongPassword('currentPassword');
    const data = { passwordHash: await this.passwords.hash(change.newPassword) };
    await database.$transaction(async ({ player, session }) => {
      const { count } = await player.updateMany({ where: { id: playerId, passwordHash }, data });
      if (count === 0) throw wrongPassword('currentPassword');
      await session.deleteMany({ where: { playerId, id: { not: sessionId } } });
    });
    await this.sessions.forget(playerId);
  }
}
