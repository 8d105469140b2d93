import type { EventList, View } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Tables } from './tables.js';
import { Views } from './views.js';

export class GetGame extends Query<View> {
  constructor(
    readonly gameId: string,
    readonly viewer: string | null,
  ) {
    super();
  }
}

export class ListEvents extends Query<EventList> {
  constructor(
    readonly gameId: string,
    readonly viewer: string,
    readonly after: number,
  ) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(
    private readonly tables: Tables,
    private readonly views: Views,
  ) {}

  async execute({ gameId, viewer }: GetGame): Promise<View> {
    return this.views.ofTable(await this.tables.current(gameId), viewer);
  }
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(
    private readonly tables: Tables,
    private readonly views: Views,
  ) {}

  async execute({ gameId, viewer, after }: ListEvents): Promise<EventList> {
    return { events: await this.views.ofEvents(await this.tables.current(gameId), viewer, after) };
  }
}
