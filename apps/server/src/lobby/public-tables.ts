import type { GameList } from '@bluffhouse/contracts';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Blocks } from '../tables/blocks.js';
import { ListGames } from '../tables/list-games.js';

export class ListPublicTables extends Query<GameList> {
  constructor(readonly viewerId: string) {
    super();
  }
}

@QueryHandler(ListPublicTables)
export class ListPublicTablesHandler implements IQueryHandler<ListPublicTables> {
  constructor(
    private readonly queries: QueryBus,
    private readonly blocks: Blocks,
  ) {}

  async execute({ viewerId }: ListPublicTables): Promise<GameList> {
    const games = await this.queries.execute(new ListGames());
    const listFor = await this.blocks.filterFor([viewerId], games);
    return { games: listFor(viewerId) };
  }
}
