import {
  API_PREFIX,
  apiKeyListSchema,
  idSchema,
  newApiKeyRequestSchema,
  newApiKeySchema,
  type ApiKeyList,
  type NewApiKey,
  type NewApiKeyRequest,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { CreateApiKey, ListApiKeys, RevokeApiKey } from './api-keys.js';

@ApiTags('Keys')
@Controller(`${API_PREFIX}/admin/api-keys`)
export class ApiKeysController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route({ access: 'admin', summary: 'Make an API key', answer: newApiKeySchema, creates: true })
  create(
    @From() { playerId }: Caller,
    @Body({ schema: newApiKeyRequestSchema }) request: NewApiKeyRequest,
  ): Promise<NewApiKey> {
    return this.commands.execute(new CreateApiKey(playerId, request));
  }

  @Get()
  @Route({ access: 'admin', summary: 'The API keys, newest first', answer: apiKeyListSchema })
  list(): Promise<ApiKeyList> {
    return this.queries.execute(new ListApiKeys());
  }

  @Delete(':id')
  @Route({ access: 'admin', summary: 'Revoke an API key, if that has not been done' })
  revoke(@From() { playerId }: Caller, @Param('id', { schema: idSchema }) id: string): Promise<void> {
    return this.commands.execute(new RevokeApiKey(playerId, id));
  }
}
