import { API_PREFIX, forbidden, keptFileSchema, notFound, quote, type KeptFile } from '@bluffhouse/contracts';
import { Controller, Get, Param } from '@nestjs/common';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { Resources } from '../platform/resources.js';
import { Admission } from './admission.js';
import { GameId } from './game-id.js';

export class GetKeptFile extends Query<KeptFile> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly name: string,
  ) {
    super();
  }
}

/** A deck's undrawn topics are a secret of whoever brought it, so taking over as host does not give them away. */
@QueryHandler(GetKeptFile)
export class GetKeptFileHandler implements IQueryHandler<GetKeptFile> {
  constructor(
    private readonly admission: Admission,
    private readonly resources: Resources,
  ) {}

  async execute({ gameId, playerId, name }: GetKeptFile): Promise<KeptFile> {
    const { game, options, hostId } = await this.admission.tableFor(gameId, playerId);
    if (hostId !== playerId) throw forbidden('not-host', 'Only the host can read that.');
    const id = new Map(Object.entries(game.keptFiles?.(options) ?? {})).get(name);
    if (!id) throw notFound('no-such-file', `This table has no file called ${quote(name)}.`);
    const text = await this.resources.database.text.findUnique({ where: { id } });
    if (text?.authorId !== playerId) {
      throw forbidden('not-your-file', `Another player brought this ${name}, and only they can read it.`);
    }
    if (text.hidden) throw forbidden('file-hidden', `A moderator has hidden this ${name}.`);
    return { text: text.body };
  }
}

@ApiTags('Games')
@Controller(API_PREFIX)
export class KeptFilesController {
  constructor(private readonly queries: QueryBus) {}

  @Get('games/:id/files/:name')
  @Route({
    access: 'player',
    limit: 'reader',
    queue: 'replay',
    summary: "A file that the table's options hold, such as `deck`, for the host who brought it",
    answer: keptFileSchema,
  })
  read(@From() caller: Caller, @GameId() gameId: string, @Param('name') name: string): Promise<KeptFile> {
    return this.queries.execute(new GetKeptFile(gameId, caller.playerId, name));
  }
}
