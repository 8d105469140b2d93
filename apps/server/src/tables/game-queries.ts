import type { View } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { listInPieces } from '../platform/json-pieces.js';
import { Admission } from './admission.js';
import { Backlog } from './backlog.js';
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

/** Gives an `EventList` as JSON. */
export class ListEvents extends Query<AsyncGenerator<string>> {
  constructor(
    readonly gameId: string,
    readonly viewer: string,
    readonly after: number,
    readonly limit?: number,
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
    private readonly backlog: Backlog,
  ) {}

  async execute({ gameId, viewer, after, limit }: ListEvents): Promise<AsyncGenerator<string>> {
    const table = await this.admission.tableFor(gameId, viewer);
    const pages = await this.backlog.open(table, { callerId: viewer, viewer, after, limit });
    return listInPieces('{"events":', pages, limit === undefined ? '}' : `,"more":${after + limit < table.revision}}`);
  }
}
