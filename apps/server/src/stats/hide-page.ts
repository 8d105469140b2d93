import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';

export class HidePage extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly hidden: boolean,
  ) {
    super();
  }
}

@CommandHandler(HidePage)
export class HidePageHandler implements ICommandHandler<HidePage> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, hidden }: HidePage): Promise<void> {
    await this.resources.database.player.updateMany({ where: { id: playerId }, data: { pageHidden: hidden } });
    await this.texts.announce(playerId);
  }
}
