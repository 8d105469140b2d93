import {
  API_PREFIX,
  chatHistorySchema,
  chatMessageSchema,
  chatRequestSchema,
  idSchema,
  muteListSchema,
  type ChatHistory,
  type ChatMessage,
  type ChatRequest,
  type MuteList,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { GameId } from '../tables/game-id.js';
import { ListChat } from './list-chat.js';
import { ListMutes, SetMute } from './mutes.js';
import { Say } from './say.js';

@ApiTags('Company')
@Controller(API_PREFIX)
export class ChatController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('games/:id/chat')
  @Route({
    queue: 'download',
    access: 'player',
    summary: "A table's last 100 lines, without muted players'",
    answer: chatHistorySchema,
  })
  chat(@From() { playerId }: Caller, @GameId() gameId: string): Promise<ChatHistory> {
    return this.queries.execute(new ListChat(playerId, gameId));
  }

  @Post('games/:id/chat')
  @Route({
    access: 'player',
    limit: 'chat',
    summary: 'Say something, or give a hand signal',
    answer: chatMessageSchema,
    creates: true,
  })
  say(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Body({ schema: chatRequestSchema }) body: ChatRequest,
  ): Promise<ChatMessage> {
    return this.commands.execute(new Say(playerId, gameId, body));
  }

  @Get('me/mutes')
  @Route({ access: 'player', summary: 'The players whom the caller has muted', answer: muteListSchema })
  mutes(@From() { playerId }: Caller): Promise<MuteList> {
    return this.queries.execute(new ListMutes(playerId));
  }

  @Put('me/mutes/:playerId')
  @Route({ access: 'player', summary: "Stop receiving a player's chat and signals" })
  mute(@From() { playerId }: Caller, @Param('playerId', { schema: idSchema }) other: string): Promise<void> {
    return this.commands.execute(new SetMute(playerId, other, true));
  }

  @Delete('me/mutes/:playerId')
  @Route({ access: 'player', summary: 'Unmute a player' })
  unmute(@From() { playerId }: Caller, @Param('playerId', { schema: idSchema }) other: string): Promise<void> {
    return this.commands.execute(new SetMute(playerId, other, false));
  }
}
