import {
  API_PREFIX,
  projectionListSchema,
  projectionStatusSchema,
  type ProjectionList,
  type ProjectionStatus,
} from '@bluffhouse/contracts';
import { Controller, Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { ListProjections } from './list-projections.js';
import { RebuildProjection } from './rebuild-projection.js';

@ApiTags('Projections')
@Controller(`${API_PREFIX}/admin/projections`)
export class ProjectionsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({ access: 'moderator', summary: 'How far each projection has got', answer: projectionListSchema })
  list(): Promise<ProjectionList> {
    return this.queries.execute(new ListProjections());
  }

  @Post(':name/rebuild')
  @Route({ access: 'admin', summary: 'Start to rebuild a read model from the log', answer: projectionStatusSchema })
  rebuild(@From() { playerId }: Caller, @Param('name') name: string): Promise<ProjectionStatus> {
    return this.commands.execute(new RebuildProjection(playerId, name));
  }
}
