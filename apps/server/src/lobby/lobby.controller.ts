import { viewSchema } from '@bluffhouse/catalog';
import {
  API_PREFIX,
  gameListSchema,
  quickMatchRequestSchema,
  type GameList,
  type QuickMatchRequest,
  type View,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { ListGames } from '../tables/list-games.js';
import { Views } from '../tables/views.js';
import { forReader } from '../texts/texts.js';
import { ListPublicTables } from './public-tables.js';
import { QuickMatch } from './quick-match.js';

@ApiTags('Lobby')
@Controller(API_PREFIX)
export class LobbyController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Get('lobby')
  @Route({ access: 'player', summary: 'The public tables', answer: gameListSchema })
  lobby(@From() { playerId }: Caller): Promise<GameList> {
    return this.queries.execute(new ListPublicTables(playerId));
  }

  @Get('me/games')
  @Route({ access: 'player', summary: 'The open tables at which the caller has a seat', answer: gameListSchema })
  async mine(@From() { playerId }: Caller): Promise<GameList> {
    return { games: forReader(await this.queries.execute(new ListGames(playerId)), playerId) };
  }

  @Post('quick-match')
  @Route({
    access: 'player',
    limit: 'table',
    summary: 'Find a public table to join, or else open one',
    answer: viewSchema,
  })
  async quickMatch(
    @From() { playerId }: Caller,
    @Body({ schema: quickMatchRequestSchema }) { game }: QuickMatchRequest,
  ): Promise<View> {
    return this.views.ofTable(await this.commands.execute(new QuickMatch(playerId, game)), playerId);
  }
}
