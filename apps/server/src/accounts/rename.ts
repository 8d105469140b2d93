import type { Profile } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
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
    const player = await this.resources.database.player.update({ where: { id: playerId }, data: { name } });
    this.texts.forget(playerId);
    return profileOf(player);
  }
}
