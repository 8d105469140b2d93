import { randomUUID } from 'node:crypto';
import { againstRules, forbidden, type ChatMessage, type ChatRequest } from '@bluffhouse/contracts';
import { seatOf } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { requireFreeOf } from '../http/auth/in-force.js';
import { idOfRequest } from '../platform/ids.js';
import { Resources } from '../platform/resources.js';
import { Tables } from '../tables/tables.js';
import { TextQuota } from '../texts/text-quota.js';
import { readingOf, Texts } from '../texts/texts.js';
import { ChatFeed } from './chat-feed.js';
import { asMessage } from './chat-messages.js';

export class Say extends Command<ChatMessage> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
    readonly request: ChatRequest,
  ) {
    super();
  }
}

@CommandHandler(Say)
export class SayHandler implements ICommandHandler<Say> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly texts: Texts,
    private readonly quota: TextQuota,
    private readonly feed: ChatFeed,
  ) {}

  async execute({ playerId, gameId, request: { id: requestId, text, signal } }: Say): Promise<ChatMessage> {
    const { database } = this.resources;
    const table = await this.tables.current(gameId);
    if (seatOf(table, playerId) === null) throw forbidden('not-seated', 'Only those with a seat can speak here.');
    if (text !== undefined && table.game.isSilent?.(table.options)) {
      throw againstRules('silent-table', 'This table plays in silence. Use a hand signal.');
    }
    await requireFreeOf(database, playerId, 'mute');
    const id = idOfRequest(playerId, `${gameId}:${requestId ?? randomUUID()}`);
    const kept = text === undefined ? [] : [{ id: randomUUID(), kind: 'chat', body: text }];
    await this.quota.spend(playerId, kept);
    const isNew = await database.$transaction(async (transaction) => {
      const data = [{ id, gameId, playerId, textId: kept[0]?.id, signal }];
      const { count } = await transaction.chatLine.createMany({ data, skipDuplicates: true });
      if (count > 0) await this.texts.keep(kept, { gameId, authorId: playerId }, transaction);
      return count > 0;
    });
    const line = await database.chatLine.findUniqueOrThrow({ where: { id } });
    if (isNew) await this.feed.announce(table, line);
    return this.texts.join(readingOf(table, playerId), (lookups) => asMessage(line, table, lookups));
  }
}
