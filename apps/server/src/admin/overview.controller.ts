import { API_PREFIX, foundGamesSchema, gameSearchSchema, overviewSchema } from '@bluffhouse/contracts';
import type { FoundGames, GameSearch, Overview } from '@bluffhouse/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../http/route.js';
import { GetOverview } from './get-overview.js';
import { SearchGames } from './search-games.js';

@ApiTags('Overview')
@Controller(`${API_PREFIX}/admin`)
export class OverviewController {
  constructor(private readonly queries: QueryBus) {}

  @Get('overview')
  @Route({ access: 'moderator', scope: 'overview', summary: 'How busy the house is now', answer: overviewSchema })
  overview(): Promise<Overview> {
    return this.queries.execute(new GetOverview());
  }

  @Get('games')
  @Route({ access: 'moderator', summary: 'Find any game', answer: foundGamesSchema })
  search(@Query({ schema: gameSearchSchema }) search: GameSearch): Promise<FoundGames> {
    return this.queries.execute(new SearchGames(search));
  }
}
