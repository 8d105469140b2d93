import { ALL_GAMES } from '@bluffhouse/catalog';
import { API_PREFIX, catalogSchema, malformed, type Catalog } from '@bluffhouse/contracts';
import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { From, type Caller } from '../http/auth/caller.js';
import { asJson } from '../http/long-answers.js';
import { Route } from '../http/route.js';
import { Workers } from '../workers/workers.js';
import { findReader, job as readFile } from './read-file.job.js';

@ApiTags('Catalog')
@Controller(`${API_PREFIX}/catalog`)
export class CatalogController {
  private readonly catalog: Catalog = {
    games: ALL_GAMES.map((game) => ({
      game: game.id,
      title: game.title,
      minSeats: game.minSeats,
      maxSeats: game.maxSeats,
      botLevels: [...game.bots.levels],
      defaultOptions: { ...game.viewOptions(game.defaultOptions, () => '') },
      optionsSchema: z.toJSONSchema(game.schemas.optionsInput, { io: 'input' }),
      fileReaders: Object.keys(game.fileReaders ?? {}),
    })),
  };

  constructor(private readonly workers: Workers) {}

  @Get()
  @Route({ access: 'anyone', summary: 'The games and their options', answer: catalogSchema })
  list(): Catalog {
    return this.catalog;
  }

  @Post(':game/readers/:reader')
  @Route({
    access: 'player',
    limit: 'reader',
    summary: "Read a host's file, such as a deck, into a preview; nothing is stored",
    answer: z.record(z.string(), z.unknown()),
    upload: 'file',
  })
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  async read(
    @From() { playerId }: Caller,
    @Param('game') gameId: string,
    @Param('reader') name: string,
    @Body() body: unknown,
    @Query() choices: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    findReader(gameId, name);
    if (body !== undefined && !Buffer.isBuffer(body))
      throw malformed('invalid-request', 'Send the file itself, not JSON.');
    const file = { gameId, name, bytes: body ?? new Uint8Array(), choices };
    return asJson(reply, await this.workers.run(playerId, readFile, file, {}));
  }
}
