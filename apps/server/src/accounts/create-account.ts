import { randomUUID } from 'node:crypto';
import type { NewAccountRequest, Profile } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { profileOf } from './get-profile.js';
import { Passwords } from './passwords.js';
import type { NewSession } from './tokens.js';
import { claimingUsername } from './usernames.js';

export class CreateAccount extends Command<Profile> {
  constructor(
    readonly request: NewAccountRequest,
    /** For someone who signs themselves up. */
    readonly session?: NewSession,
  ) {
    super();
  }
}

@CommandHandler(CreateAccount)
export class CreateAccountHandler implements ICommandHandler<CreateAccount> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
  ) {}

  async execute({ request, session }: CreateAccount): Promise<Profile> {
    const { username, name = username, role } = request;
    const passwordHash = await this.passwords.hash(request.password);
    const data = { id: randomUUID(), name, username, passwordHash, role, sessions: { create: session?.row } };
    return profileOf(await claimingUsername(username, () => this.resources.database.player.create({ data })));
  }
}
