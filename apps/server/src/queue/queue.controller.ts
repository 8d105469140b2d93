import {
  API_PREFIX,
  enterQueueSchema,
  queueStateSchema as answer,
  type EnterQueueRequest,
  type QueueState,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { EnterQueue } from './enter-queue.js';
import { GetQueueState } from './get-queue-state.js';
import { LeaveQueue } from './leave-queue.js';

@ApiTags('Lobby')
@Controller(`${API_PREFIX}/me/queue`)
export class QueueController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({ access: 'account', summary: "The caller's place in the rated queue, which asking keeps", answer })
  state(@From() { playerId }: Caller): Promise<QueueState> {
    return this.queries.execute(new GetQueueState(playerId));
  }

  @Put()
  @Route({ access: 'account', limit: 'queue', summary: 'Wait for a rated game', answer })
  async enter(
    @From() caller: Caller,
    @Body({ schema: enterQueueSchema }) { game }: EnterQueueRequest,
  ): Promise<QueueState> {
    await this.commands.execute(new EnterQueue(caller.playerId, game));
    return this.state(caller);
  }

  @Delete()
  @Route({ access: 'account', summary: 'Stop waiting, or decline the game that was found', answer })
  async leave(@From() caller: Caller): Promise<QueueState> {
    await this.commands.execute(new LeaveQueue(caller.playerId));
    return this.state(caller);
  }
}
