import { API_PREFIX, blockListSchema, idSchema, type BlockList } from '@bluffhouse/contracts';
import { Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { ListBlocks } from './list-blocks.js';
import { SetBlock } from './set-block.js';

@ApiTags('Lobby')
@Controller(`${API_PREFIX}/me/blocks`)
export class BlocksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({ access: 'player', summary: 'The players whom the caller has blocked', answer: blockListSchema })
  blocks(@From() { playerId }: Caller): Promise<BlockList> {
    return this.queries.execute(new ListBlocks(playerId));
  }

  @Put(':playerId')
  @Route({ access: 'player', summary: "Keep a player from the caller's tables and quick matches" })
  block(@From() { playerId }: Caller, @Param('playerId', { schema: idSchema }) other: string): Promise<void> {
    return this.commands.execute(new SetBlock(playerId, other, true));
  }

  @Delete(':playerId')
  @Route({ access: 'player', summary: 'Unblock a player' })
  unblock(@From() { playerId }: Caller, @Param('playerId', { schema: idSchema }) other: string): Promise<void> {
    return this.commands.execute(new SetBlock(playerId, other, false));
  }
}
