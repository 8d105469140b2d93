import type { Readable } from 'node:stream';
import { commandSchema, viewSchema } from '@bluffhouse/catalog';
import {
  API_PREFIX,
  changeOptionsRequestSchema,
  codeLookupSchema,
  codeSchema,
  createGameRequestSchema,
  eventListSchema,
  ratingOutlookSchema,
  rematchRequestSchema,
  revisionSchema,
  seatOutlookSchema,
  type ChangeOptionsRequest,
  type CodeLookup,
  type CreateGameRequest,
  type RatingOutlook,
  type RematchRequest,
  type SeatOutlook,
  type View,
} from '@bluffhouse/contracts';
import type { Table } from '@bluffhouse/engine';
import { Body, Controller, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { asActor, From, type Caller } from '../http/auth/caller.js';
import { describedOnly } from '../http/input.pipe.js';
import { inPieces } from '../http/long-answers.js';
import { Route } from '../http/route.js';
import { SentBy, type Sender } from '../limits/sender.js';
import { ChangeOptions } from './commands/any-game.js';
import { sourceOf } from './context.js';
import { CreateGame } from './create-game.js';
import { FindCode } from './find-code.js';
import { GameId } from './game-id.js';
import { GetGame, ListEvents } from './game-queries.js';
import { PlayAgain } from './play-again.js';
import { PlayerCommands } from './player-commands.js';
import { GetRatingOutlook } from './rating-outlook.js';
import { GetSeatOutlook } from './seat-outlook.js';
import { Views } from './views.js';

const viewQuerySchema = z.object({
  spectate: z.stringbool().optional().describe("`true` shows no seat's secrets, not even the caller's."),
});
const eventsQuerySchema = z.object({
  after: z
    .preprocess((text) => (text === '' ? -1 : Number(text)), revisionSchema)
    .optional()
    .describe('The last revision already seen.'),
  limit: z.coerce.number().int().min(1).optional().describe('The most events to give. Without it, all are given.'),
});

@ApiTags('Games')
@Controller(API_PREFIX)
export class GamesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: Views,
    private readonly playerCommands: PlayerCommands,
  ) {}

  @Post('games')
  @Route({
    access: 'player',
    limit: 'table',
    summary: 'Open a table, as its host',
    answer: viewSchema,
    creates: true,
    upload: 'json',
  })
  create(@From() caller: Caller, @Body({ schema: createGameRequestSchema }) body: CreateGameRequest): Promise<View> {
    return this.viewAfter(new CreateGame(caller.playerId, body), caller);
  }

  @Get('codes/:code')
  @Route({ access: 'player', limit: 'code', summary: 'Find the game that a code leads to', answer: codeLookupSchema })
  findCode(@From() caller: Caller, @Param('code', { schema: codeSchema }) code: string): Promise<CodeLookup> {
    return this.queries.execute(new FindCode(caller.playerId, code));
  }

  @Get('games/:id')
  @Route({ access: 'player', summary: "The caller's view of a game", answer: viewSchema })
  view(
    @From() caller: Caller,
    @GameId() gameId: string,
    @Query({ schema: viewQuerySchema }) { spectate }: z.infer<typeof viewQuerySchema>,
  ): Promise<View> {
    return this.queries.execute(new GetGame(gameId, caller.playerId, spectate));
  }

  @Get('games/:id/events')
  @Route({
    access: 'player',
    summary: "A game's events, as the caller may see them",
    queue: 'download',
    answer: eventListSchema,
  })
  async events(
    @From() caller: Caller,
    @GameId() gameId: string,
    @Query({ schema: eventsQuerySchema }) { after = -1, limit }: z.infer<typeof eventsQuerySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer | Readable> {
    return inPieces(reply, await this.queries.execute(new ListEvents(gameId, caller.playerId, after, limit)));
  }

  @Get('games/:id/rating')
  @Route({
    access: 'player',
    summary: "Whether a lobby's game will be rated, and if not, why",
    answer: ratingOutlookSchema,
  })
  rating(@From() caller: Caller, @GameId() gameId: string): Promise<RatingOutlook> {
    return this.queries.execute(new GetRatingOutlook(gameId, caller.playerId));
  }

  @Get('games/:id/seat')
  @Route({
    access: 'player',
    summary: 'Whether the caller could have a seat, and if not, why',
    answer: seatOutlookSchema,
  })
  seat(@From() caller: Caller, @GameId() gameId: string): Promise<SeatOutlook> {
    return this.queries.execute(new GetSeatOutlook(gameId, caller.playerId));
  }

  @Post('games/:id/commands')
  @Route({ access: 'player', limit: 'command', summary: 'Send a move or a table command', answer: viewSchema })
  async send(
    @From() caller: Caller,
    @SentBy() sender: Sender,
    @GameId() gameId: string,
    @Body({ schema: describedOnly(commandSchema) }) body: unknown,
  ): Promise<View> {
    return this.views.ofTable(await this.playerCommands.send(gameId, caller, sender, body), caller.playerId);
  }

  @Patch('games/:id')
  @Route({
    access: 'player',
    limit: 'command',
    summary: 'Change options before the start',
    answer: viewSchema,
    upload: 'json',
  })
  changeOptions(
    @From() caller: Caller,
    @GameId() gameId: string,
    @Body({ schema: changeOptionsRequestSchema }) { id, ...change }: ChangeOptionsRequest,
  ): Promise<View> {
    const command = { type: 'ChangeOptions' as const, ...change };
    return this.viewAfter(new ChangeOptions(gameId, sourceOf(asActor(caller), id), command), caller);
  }

  @Post('games/:id/rematch')
  @Route({
    access: 'player',
    limit: 'table',
    summary: "Offer a rematch, or find another's",
    answer: viewSchema,
    upload: 'json',
  })
  rematch(
    @From() caller: Caller,
    @GameId() gameId: string,
    @Body({ schema: rematchRequestSchema }) body: RematchRequest,
  ): Promise<View> {
    return this.viewAfter(new PlayAgain(caller.playerId, gameId, body), caller);
  }

  private async viewAfter(command: Command<Table>, { playerId }: Caller): Promise<View> {
    return this.views.ofTable(await this.commands.execute(command), playerId);
  }
}
