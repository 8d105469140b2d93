import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';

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
  constructor(private readonly resources: Resources) {}

  async execute({ playerId, hidden }: HidePage): Promise<void> {
    await this.resources.database.player.updateMany({ where: { id: playerId }, data: { pageHidden: hidden } });
  }
}
