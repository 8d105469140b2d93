import { againstRules, type Profile, type UpgradeRequest } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Sessions } from '../http/auth/sessions.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { profileOf } from './get-profile.js';
import { Passwords } from './passwords.js';
import { claimingUsername } from './usernames.js';

export class UpgradeGuest extends Command<Profile> {
  constructor(
    readonly playerId: string,
    readonly request: UpgradeRequest,
  ) {
    super();
  }
}

@CommandHandler(UpgradeGuest)
export class UpgradeGuestHandler implements ICommandHandler<UpgradeGuest> {
  constructor(
    private readonly resources: Resources,
    private readonly passwords: Passwords,
    private readonly sessions: Sessions,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, request: { username, password } }: UpgradeGuest): Promise<Profile> {
    const data = { username, passwordHash: await this.passwords.hash(password) };
    const [player] = await claimingUsername(this.resources.database, username, (transaction) =>
      transaction.player.updateManyAndReturn({ where: { id: playerId, username: null }, data }),
    );
    if (!player) throw againstRules('already-registered', 'You have an account already.');
    await this.sessions.forget(playerId);
    await this.texts.announce(playerId);
    return profileOf(player);
  }
}
