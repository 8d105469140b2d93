import type { Readable } from 'node:stream';
import { API_PREFIX, idSchema, personalDataSchema } from '@bluffhouse/contracts';
import { Controller, Delete, Get, Param, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { requirePerson } from '../http/auth/access.js';
import { From, type Caller } from '../http/auth/caller.js';
import { clearSessionCookie } from '../http/auth/credentials.js';
import { inPieces } from '../http/long-answers.js';
import { Route } from '../http/route.js';
import { ErasePlayer } from './erase.js';
import { ExportData } from './export-data.js';

@ApiTags('Privacy')
@Controller(API_PREFIX)
export class PrivacyController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('me/data')
  @Route({
    access: 'session',
    limit: 'download',
    queue: 'replay',
    summary: "All of the caller's data",
    answer: personalDataSchema,
  })
  async download(@From() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<Buffer | Readable> {
    const data = await inPieces(reply, await this.queries.execute(new ExportData(caller.playerId)));
    reply.header('content-disposition', 'attachment; filename="bluffhouse-data.json"');
    return data;
  }

  @Delete('me')
  @Route({ access: 'session', summary: "Erase the caller's account, name and text for good" })
  async eraseMe(@From() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    requirePerson(caller);
    await this.commands.execute(new ErasePlayer(caller.playerId));
    clearSessionCookie(reply);
  }

  @Delete('admin/players/:id')
  @Route({ access: 'admin', summary: 'Erase a player who cannot do it themselves' })
  erase(@From() staff: Caller, @Param('id', { schema: idSchema }) playerId: string): Promise<void> {
    return this.commands.execute(new ErasePlayer(playerId, staff.playerId));
  }
}
