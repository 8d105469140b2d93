import type { Profile } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { lockPlayer } from '../http/auth/authority.js';
import { requireFreeOf } from '../http/auth/in-force.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { profileOf } from './get-profile.js';

export class Rename extends Command<Profile> {
  constructor(
    readonly playerId: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(Rename)
export class RenameHandler implements ICommandHandler<Rename> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, name }: Rename): Promise<Profile> {
    const player = await this.resources.database.$transaction(async (transaction) => {
      // The lock comes first, so that a sanction being imposed right now is seen.
      await lockPlayer(transaction, playerId);
      await requireFreeOf(transaction, playerId, 'mute', 'rename');
      return transaction.player.update({ where: { id: playerId }, data: { name } });
    });
    await this.texts.announce(playerId);
    return profileOf(player);
  }
}
