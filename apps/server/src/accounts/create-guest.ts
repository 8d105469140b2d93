import { randomUUID } from 'node:crypto';
import type { Credentials } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { newSession } from '../http/auth/tokens.js';
import { Resources } from '../platform/resources.js';

export class CreateGuest extends Command<Credentials> {
  constructor(
    readonly name: string,
    readonly device?: string,
  ) {
    super();
  }
}

@CommandHandler(CreateGuest)
export class CreateGuestHandler implements ICommandHandler<CreateGuest> {
  constructor(private readonly resources: Resources) {}

  async execute({ name, device }: CreateGuest): Promise<Credentials> {
    const { token, row } = newSession(device);
    const playerId = randomUUID();
    await this.resources.database.player.create({ data: { id: playerId, name, sessions: { create: row } } });
    return { playerId, token };
  }
}
