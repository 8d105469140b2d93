import type { ChatHistory } from '@bluffhouse/contracts';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Admission } from '../tables/admission.js';
import { readingOf, Texts } from '../texts/texts.js';
import { asMessage } from './chat-messages.js';
import { ListMutes } from './mutes.js';

const MAX_LINES = 100;

export class ListChat extends Query<ChatHistory> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ListChat)
export class ListChatHandler implements IQueryHandler<ListChat> {
  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly admission: Admission,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, gameId }: ListChat): Promise<ChatHistory> {
    const table = await this.admission.tableFor(gameId, playerId);
    const { muted } = await this.queries.execute(new ListMutes(playerId));
    const latest = await this.resources.database.chatLine.findMany({
      where: { gameId, playerId: { notIn: muted } },
      orderBy: { sequence: 'desc' },
      take: MAX_LINES,
    });
    return this.texts.join(readingOf(table, playerId), (lookups) => ({
      messages: latest.toReversed().map((line) => asMessage(line, table, lookups)),
    }));
  }
}
