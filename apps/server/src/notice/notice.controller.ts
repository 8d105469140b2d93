import {
  API_PREFIX,
  currentNoticeSchema,
  setNoticeRequestSchema,
  siteNoticeSchema,
  type CurrentNotice,
  type SetNoticeRequest,
  type SiteNotice,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { ClearNotice, SetNotice } from './change-notice.js';
import { NoticeBoard } from './notice-board.js';

@ApiTags('Site')
@Controller(API_PREFIX)
export class NoticeController {
  constructor(
    private readonly commands: CommandBus,
    private readonly board: NoticeBoard,
  ) {}

  @Get('notice')
  @Route({ access: 'anyone', summary: "The admins' notice to everyone, if there is one", answer: currentNoticeSchema })
  current(): CurrentNotice {
    return { notice: this.board.current };
  }

  @Put('admin/notice')
  @Route({ access: 'admin', summary: 'Show a notice to everyone, in place of any other', answer: siteNoticeSchema })
  set(
    @From() { playerId }: Caller,
    @Body({ schema: setNoticeRequestSchema }) request: SetNoticeRequest,
  ): Promise<SiteNotice> {
    return this.commands.execute(new SetNotice(playerId, request));
  }

  @Delete('admin/notice')
  @Route({ access: 'admin', summary: 'Take the notice down' })
  clear(@From() { playerId }: Caller): Promise<void> {
    return this.commands.execute(new ClearNotice(playerId));
  }
}
