import { ALL_GAMES } from '@bluffhouse/catalog';
import { API_PREFIX, catalogSchema, malformed, notFound, quote, type Catalog } from '@bluffhouse/contracts';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Route } from '../http/route.js';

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
  read(
    @Param('game') gameId: string,
    @Param('reader') name: string,
    @Body() body: unknown,
    @Query() choices: unknown,
  ): Promise<object> {
    const readers = new Map(Object.entries(ALL_GAMES.find((game) => game.id === gameId)?.fileReaders ?? {}));
    const reader = readers.get(name);
    if (!reader) throw notFound('no-such-reader', `${quote(gameId)} has no file reader called ${quote(name)}.`);
    if (body !== undefined && !Buffer.isBuffer(body))
      throw malformed('invalid-request', 'Send the file itself, not JSON.');
    return reader(body ?? new Uint8Array(), choices);
  }
}
