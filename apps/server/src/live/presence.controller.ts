import { API_PREFIX, presenceSchema, type Presence } from '@bluffhouse/contracts';
import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { GameId } from '../tables/game-id.js';
import { GetPresence } from './presence-feed.js';

@ApiTags('Company')
@Controller(API_PREFIX)
export class PresenceController {
  constructor(private readonly queries: QueryBus) {}

  @Get('games/:id/presence')
  @Route({ access: 'player', summary: 'Who has a table open', answer: presenceSchema })
  presence(@From() { playerId }: Caller, @GameId() gameId: string): Promise<Presence> {
    return this.queries.execute(new GetPresence(gameId, playerId));
  }
}
