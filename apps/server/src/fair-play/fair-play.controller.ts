import {
  API_PREFIX,
  clearFlagSchema,
  flagCountSchema,
  flagDetailSchema,
  flagListSchema,
  flagQuerySchema,
  type ClearFlagRequest,
  type FlagCount,
  type FlagDetail,
  type FlagList,
  type FlagQuery,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { idParam } from '../http/id-param.js';
import { Route } from '../http/route.js';
import { ClearFlag } from './clear-flag.js';
import { flagNotFound } from './flags.js';
import { GetFlag } from './get-flag.js';
import { CountFlags, ListFlags } from './list-flags.js';

const FlagId = (): ParameterDecorator => idParam(flagNotFound);

@ApiTags('Fair play')
@Controller(`${API_PREFIX}/admin/fair-play`)
export class FairPlayController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({
    access: 'moderator',
    summary: "Open flags, the oldest first, or cleared ones; never the caller's own",
    answer: flagListSchema,
  })
  list(@From() { playerId }: Caller, @Query({ schema: flagQuerySchema }) query: FlagQuery): Promise<FlagList> {
    return this.queries.execute(new ListFlags(playerId, query));
  }

  @Get('count')
  @Route({ access: 'moderator', summary: 'How many flags are open, for the caller', answer: flagCountSchema })
  count(@From() { playerId }: Caller): Promise<FlagCount> {
    return this.queries.execute(new CountFlags(playerId));
  }

  @Get(':id')
  @Route({ access: 'moderator', summary: 'A flag with its evidence', answer: flagDetailSchema })
  detail(@From() { playerId }: Caller, @FlagId() id: string): Promise<FlagDetail> {
    return this.queries.execute(new GetFlag(playerId, id));
  }

  @Post(':id/clear')
  @Route({ access: 'moderator', summary: 'Clear a flag, until games that begin after this raise it again' })
  clear(
    @From() { playerId }: Caller,
    @FlagId() id: string,
    @Body({ schema: clearFlagSchema }) { note }: ClearFlagRequest,
  ): Promise<void> {
    return this.commands.execute(new ClearFlag(playerId, id, note));
  }
}
