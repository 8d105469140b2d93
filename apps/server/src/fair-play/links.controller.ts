import { API_PREFIX, idSchema, playerLinksSchema, type PlayerLinks } from '@bluffhouse/contracts';
import { Controller, Get, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { Route } from '../http/route.js';
import { GetLinks } from './get-links.js';

@ApiTags('Fair play')
@Controller(API_PREFIX)
export class LinksController {
  constructor(private readonly queries: QueryBus) {}

  @Get('admin/players/:id/links')
  @Route({
    access: 'moderator',
    summary: "Who else has used a player's devices and networks",
    answer: playerLinksSchema,
  })
  links(@Param('id', { schema: idSchema }) playerId: string): Promise<PlayerLinks> {
    return this.queries.execute(new GetLinks(playerId));
  }
}
