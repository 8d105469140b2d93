import { malformed, type FeedPage, type FeedQuery, type Refusal } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { namedItems } from '../feed/named-items.js';
import { isPossiblePosition, placeItems } from '../feed/positions.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';

const NOT_OURS = 'Is not a place in this feed.';
const unknownPlace = (): Refusal => malformed('invalid-request', `after: ${NOT_OURS}`).atField('after', NOT_OURS);

export class ReadFeed extends Query<FeedPage> {
  constructor(readonly query: FeedQuery) {
    super();
  }
}

@QueryHandler(ReadFeed)
export class ReadFeedHandler implements IQueryHandler<ReadFeed> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ query: { after = '', limit } }: ReadFeed): Promise<FeedPage> {
    const { database, health } = this.resources;
    if (!health.isDiskFull) await placeItems(database);
    const from = await this.positionOf(after);
    const where = { position: { gt: from } };
    const rows = await database.feedItem.findMany({ where, orderBy: { position: 'asc' }, take: limit });
    return { items: await namedItems(this.texts, rows), next: String(rows.at(-1)?.position ?? from) };
  }

  private async positionOf(after: string): Promise<bigint> {
    const { database } = this.resources;
    const position = after.includes('-')
      ? ((await database.feedItem.findUnique({ where: { id: after } }))?.position ?? null)
      : BigInt(after);
    if (position === null || !(await isPossiblePosition(database, position))) throw unknownPlace();
    return position;
  }
}
