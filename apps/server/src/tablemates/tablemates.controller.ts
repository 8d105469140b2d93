import {
  API_PREFIX,
  contactChangeSchema,
  contactSettingsSchema,
  invitationRequestSchema,
  tablemateListSchema,
  type ContactChange,
  type ContactSettings,
  type InvitationRequest,
  type TablemateList,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Patch, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { requirePerson } from '../http/auth/access.js';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { GameId } from '../tables/game-id.js';
import { ChangeContactSettings, GetContactSettings } from './contact-settings.js';
import { Invite } from './invite.js';
import { ListTablemates } from './list-tablemates.js';

@ApiTags('Lobby')
@Controller(API_PREFIX)
export class TablematesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('me/tablemates')
  @Route({
    access: 'player',
    limit: 'tablemates',
    summary: "The people in the caller's recent games, and who of them is online",
    answer: tablemateListSchema,
  })
  tablemates(@From() caller: Caller): Promise<TablemateList> {
    requirePerson(caller);
    return this.queries.execute(new ListTablemates(caller.playerId));
  }

  @Post('games/:id/invitations')
  @Route({ access: 'player', limit: 'invitation', summary: "Invite a recent tablemate to the caller's lobby" })
  invite(
    @From() caller: Caller,
    @GameId() gameId: string,
    @Body({ schema: invitationRequestSchema }) { playerId }: InvitationRequest,
  ): Promise<void> {
    requirePerson(caller);
    return this.commands.execute(new Invite(caller.playerId, gameId, playerId));
  }

  @Get('me/contact')
  @Route({ access: 'player', summary: 'What the caller lets their tablemates do', answer: contactSettingsSchema })
  settings(@From() { playerId }: Caller): Promise<ContactSettings> {
    return this.queries.execute(new GetContactSettings(playerId));
  }

  @Patch('me/contact')
  @Route({
    access: 'player',
    limit: 'contact',
    summary: 'Switch invitations, or being seen online, on or off',
    answer: contactSettingsSchema,
  })
  async change(
    @From() caller: Caller,
    @Body({ schema: contactChangeSchema }) change: ContactChange,
  ): Promise<ContactSettings> {
    await this.commands.execute(new ChangeContactSettings(caller.playerId, change));
    return this.settings(caller);
  }
}
