import type { Profile } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Signals } from '../platform/signals.js';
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
    private readonly signals: Signals,
    texts: Texts,
  ) {
    signals.on('name', (playerId) => texts.forget(playerId));
  }

  async execute({ playerId, name }: Rename): Promise<Profile> {
    const player = await this.resources.database.player.update({ where: { id: playerId }, data: { name } });
    await this.signals.send('name', playerId);
    return profileOf(player);
  }
}
