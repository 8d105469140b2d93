import {
  API_PREFIX,
  idSchema,
  playerListSchema,
  playerQuerySchema,
  playerRecordSchema,
  resetAccountSchema,
  resetCheckSchema,
  resetLinkSchema,
  resetRequestSchema,
  roleChangeSchema,
  type PlayerList,
  type PlayerQuery,
  type PlayerRecord,
  type ResetAccount,
  type ResetCheck,
  type ResetLink,
  type ResetRequest,
  type RoleChange,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../../http/auth/caller.js';
import { Route } from '../../http/route.js';
import { CheckResetLink, IssueResetLink, ResetPassword } from './password-resets.js';
import { FindPlayers, GetRecord } from './records.js';
import { RemoveTotp } from './remove-totp.js';
import { SetRole } from './set-role.js';

@ApiTags('Player records')
@Controller(API_PREFIX)
export class PlayerRecordsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('admin/players')
  @Route({ access: 'moderator', summary: 'Find players, the newest first', answer: playerListSchema })
  find(@Query({ schema: playerQuerySchema }) query: PlayerQuery): Promise<PlayerList> {
    return this.queries.execute(new FindPlayers(query));
  }

  @Get('admin/players/:id')
  @Route({ access: 'moderator', summary: "A player's record", answer: playerRecordSchema })
  record(@From() staff: Caller, @Param('id', { schema: idSchema }) playerId: string): Promise<PlayerRecord> {
    return this.queries.execute(new GetRecord(staff, playerId));
  }

  @Put('admin/players/:id/role')
  @Route({ access: 'admin', summary: "Change a player's role" })
  setRole(
    @From() staff: Caller,
    @Param('id', { schema: idSchema }) playerId: string,
    @Body({ schema: roleChangeSchema }) { role }: RoleChange,
  ): Promise<void> {
    return this.commands.execute(new SetRole(staff.playerId, playerId, role));
  }

  @Post('admin/players/:id/password-reset')
  @Route({ access: 'moderator', summary: 'Issue a password reset link', answer: resetLinkSchema, creates: true })
  issueLink(@From() staff: Caller, @Param('id', { schema: idSchema }) playerId: string): Promise<ResetLink> {
    return this.commands.execute(new IssueResetLink(staff.playerId, playerId));
  }

  @Delete('admin/players/:id/totp')
  @Route({ access: 'admin', summary: "Remove a player's second factor, and end their sessions" })
  removeTotp(@From() staff: Caller, @Param('id', { schema: idSchema }) playerId: string): Promise<void> {
    return this.commands.execute(new RemoveTotp(staff.playerId, playerId));
  }

  @Post('password-resets/check')
  @Route({ access: 'anyone', limit: 'reset', summary: 'Whose reset link this is', answer: resetAccountSchema })
  checkLink(@Body({ schema: resetCheckSchema }) { token }: ResetCheck): Promise<ResetAccount> {
    return this.queries.execute(new CheckResetLink(token));
  }

  @Post('password-resets')
  @Route({
    access: 'anyone',
    limit: 'reset',
    queue: 'password',
    summary: 'Set a password with a reset link, and end every session',
    answer: resetAccountSchema,
  })
  reset(@Body({ schema: resetRequestSchema }) body: ResetRequest): Promise<ResetAccount> {
    return this.commands.execute(new ResetPassword(body));
  }
}
