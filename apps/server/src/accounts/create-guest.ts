import { randomUUID } from 'node:crypto';
import type { Credentials } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { newSession } from './sessions.js';

export class CreateGuest extends Command<Credentials> {
  constructor(readonly name: string) {
    super();
  }
}

@CommandHandler(CreateGuest)
export class CreateGuestHandler implements ICommandHandler<CreateGuest> {
  constructor(private readonly resources: Resources) {}

  async execute({ name }: CreateGuest): Promise<Credentials> {
    const { token, row } = newSession();
    const playerId = randomUUID();
    await this.resources.database.player.create({ data: { id: playerId, name, sessions: { create: row } } });
    return { playerId, token };
  }
}
