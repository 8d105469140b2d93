import {
  API_PREFIX,
  idSchema,
  sanctionRequestSchema,
  sanctionSchema,
  standingSchema,
  type SanctionRequest,
  type SanctionView,
  type Standing,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../../http/auth/caller.js';
import { Route } from '../../http/route.js';
import { ImposeSanction } from './impose.js';
import { Acknowledge, GetStanding } from './standing.js';
import { UndoSanction } from './undo.js';

@ApiTags('Sanctions')
@Controller(API_PREFIX)
export class SanctionsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('me/standing')
  @Route({ access: 'session', summary: "The caller's ban, mute and unread notices", answer: standingSchema })
  standing(@From() { playerId }: Caller): Promise<Standing> {
    return this.queries.execute(new GetStanding(playerId));
  }

  @Put('me/sanctions/:id/acknowledgement')
  @Route({ access: 'session', summary: 'Acknowledge a warning or another notice' })
  acknowledge(@From() { playerId }: Caller, @Param('id', { schema: idSchema }) id: string): Promise<void> {
    return this.commands.execute(new Acknowledge(playerId, id));
  }

  @Post('admin/players/:id/sanctions')
  @Route({
    access: 'moderator',
    summary: 'Hide text, rename, warn, mute or ban',
    answer: sanctionSchema,
    creates: true,
  })
  impose(
    @From() staff: Caller,
    @Param('id', { schema: idSchema }) playerId: string,
    @Body({ schema: sanctionRequestSchema }) body: SanctionRequest,
  ): Promise<SanctionView> {
    return this.commands.execute(new ImposeSanction(staff.playerId, playerId, body));
  }

  @Delete('admin/sanctions/:id')
  @Route({ access: 'moderator', summary: 'Undo a sanction, which stays on the record as undone' })
  undo(@From() staff: Caller, @Param('id', { schema: idSchema }) id: string): Promise<void> {
    return this.commands.execute(new UndoSanction(staff.playerId, id));
  }
}
