import { randomUUID } from 'node:crypto';
import type { NewAccountRequest, Profile } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewSession } from '../http/auth/tokens.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { profileOf } from './get-profile.js';
import { Passwords } from './passwords.js';
import { claimingUsername } from './usernames.js';

export class CreateAccount extends Command<Profile> {
  constructor(
    readonly request: NewAccountRequest,
    /** Someone who signs themselves up, and is signed in by that, or an admin. The server itself is neither. */
    readonly by: { readonly session?: NewSession; readonly staffId?: string } = {},
  ) {
    super();
  }
}

@CommandHandler(CreateAccount)
export class CreateAccountHandler implements ICommandHandler<CreateAccount> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ request, by: { session, staffId } }: CreateAccount): Promise<Profile> {
    const { username, name = username, role = 'player' } = request;
    const playerId = randomUUID();
    const data = { id: playerId, name, username, role, passwordHash: await this.passwords.hash(request.password) };
    return claimingUsername(this.resources.database, username, async (transaction) => {
      const player = await transaction.player.create({ data });
      if (session) await transaction.session.create({ data: { ...session.row, playerId } });
      if (staffId)
        await this.staffLog.record({ staffId, action: 'create-account', playerId, details: { role } }, transaction);
      return profileOf(player);
    });
  }
}
