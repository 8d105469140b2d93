import { againstRules, type FirstPassword } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../http/auth/caller.js';
import { Resources } from '../platform/resources.js';
import { Passwords } from './passwords.js';
import { Proofs } from './proofs.js';

export class SetFirstPassword extends Command<void> {
  constructor(
    readonly caller: Caller,
    readonly request: FirstPassword,
  ) {
    super();
  }
}

@CommandHandler(SetFirstPassword)
export class SetFirstPasswordHandler implements ICommandHandler<SetFirstPassword> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly proofs: Proofs,
  ) {}

  async execute({ caller, request: { newPassword, code } }: SetFirstPassword): Promise<void> {
    const where = { id: caller.playerId };
    if (await this.resources.database.player.count({ where: { ...where, passwordHash: { not: null } } })) {
      throw againstRules('has-password', 'You have a password already. Change it instead.');
    }
    const data = { passwordHash: await this.passwords.hash(newPassword) };
    await this.proofs.allow(caller, { code }, ({ player }) => player.update({ where, data }));
  }
}
