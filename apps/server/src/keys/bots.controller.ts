import {
  API_PREFIX,
  botKeySchema,
  botListSchema,
  newBotRequestSchema,
  type BotKey,
  type BotList,
  type NewBotRequest,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { idParam } from '../http/id-param.js';
import { Route } from '../http/route.js';
import { BotAccounts, botNotFound } from './bots.js';

const BotId = (): ParameterDecorator => idParam(botNotFound);

@ApiTags('Keys')
@Controller(`${API_PREFIX}/me/bots`)
export class BotAccountsController {
  constructor(private readonly bots: BotAccounts) {}

  @Post()
  @Route({ access: 'account', limit: 'bot', summary: 'Make a bot account', answer: botKeySchema, creates: true })
  create(@From() owner: Caller, @Body({ schema: newBotRequestSchema }) { name }: NewBotRequest): Promise<BotKey> {
    return this.bots.create(owner.playerId, name);
  }

  @Get()
  @Route({ access: 'account', summary: "The caller's bot accounts", answer: botListSchema })
  list(@From() owner: Caller): Promise<BotList> {
    return this.bots.list(owner.playerId);
  }

  @Post(':id/key')
  @Route({
    access: 'account',
    limit: 'bot',
    summary: 'Give a bot a new key, in place of any other',
    answer: botKeySchema,
    creates: true,
  })
  replaceKey(@From() owner: Caller, @BotId() botId: string): Promise<BotKey> {
    return this.bots.replaceKey(owner.playerId, botId);
  }

  @Delete(':id/key')
  @Route({ access: 'account', limit: 'sign-out', summary: "Revoke a bot's key" })
  revokeKey(@From() owner: Caller, @BotId() botId: string): Promise<void> {
    return this.bots.revokeKey(owner.playerId, botId);
  }

  @Delete(':id')
  @Route({ access: 'account', summary: 'Erase a bot account for good' })
  erase(@From() owner: Caller, @BotId() botId: string): Promise<void> {
    return this.bots.erase(owner.playerId, botId);
  }
}
