import type { EventList, View } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Admission } from './admission.js';
import { Views } from './views.js';

export class GetGame extends Query<View> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly spectate = false,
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
    private readonly admission: Admission,
    private readonly views: Views,
  ) {}

  async execute({ gameId, playerId, spectate }: GetGame): Promise<View> {
    const table = await this.admission.tableFor(gameId, playerId);
    return this.views.ofTable(table, spectate ? null : playerId, playerId);
  }
}

@QueryHandler(ListEvents)
export class ListEventsHandler implements IQueryHandler<ListEvents> {
  constructor(
    private readonly admission: Admission,
    private readonly views: Views,
  ) {}

  async execute({ gameId, viewer, after }: ListEvents): Promise<EventList> {
    return { events: await this.views.ofEvents(await this.admission.tableFor(gameId, viewer), viewer, after) };
  }
}
