import {
  API_PREFIX,
  inboxCountSchema,
  inboxPageSchema,
  inboxQuerySchema,
  markReadSchema,
  type InboxCount,
  type InboxPage,
  type InboxQuery,
  type MarkReadRequest,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { CountUnread, ListInbox, MarkRead } from './read-inbox.js';

/** Open to a banned player too, who may have a ruling or a refund to read. */
@ApiTags('Inbox')
@Controller(`${API_PREFIX}/me/inbox`)
export class InboxController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({ access: 'session', summary: 'What the caller has been told, the latest first', answer: inboxPageSchema })
  list(@From() { playerId }: Caller, @Query({ schema: inboxQuerySchema }) { cursor }: InboxQuery): Promise<InboxPage> {
    return this.queries.execute(new ListInbox(playerId, cursor));
  }

  @Get('count')
  @Route({ access: 'session', summary: 'How many items are unread', answer: inboxCountSchema })
  count(@From() { playerId }: Caller): Promise<InboxCount> {
    return this.queries.execute(new CountUnread(playerId));
  }

  @Post('read')
  @Route({ access: 'session', summary: 'Mark some items as read, or all', answer: inboxCountSchema })
  markRead(
    @From() { playerId }: Caller,
    @Body({ schema: markReadSchema }) { ids }: MarkReadRequest,
  ): Promise<InboxCount> {
    return this.commands.execute(new MarkRead(playerId, ids));
  }
}
