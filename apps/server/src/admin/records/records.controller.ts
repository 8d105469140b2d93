import {
  API_PREFIX,
  idSchema,
  playRecordSchema,
  staffNoteRequestSchema,
  staffNotesSchema,
} from '@bluffhouse/contracts';
import type { PlayRecord, StaffNoteRequest, StaffNotes } from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../../http/auth/caller.js';
import { Route } from '../../http/route.js';
import { GetPlayRecord } from './get-play-record.js';
import { AddStaffNote, ListStaffNotes, RemoveStaffNote } from './staff-notes.js';

/** The parts of a player's record that draw on the features above `moderation`. */
@ApiTags('Player records')
@Controller(`${API_PREFIX}/admin/players`)
export class StaffRecordsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get(':id/play')
  @Route({
    access: 'moderator',
    summary: "A player's ratings, tablemates, cases and removals",
    answer: playRecordSchema,
  })
  play(@Param('id', { schema: idSchema }) playerId: string): Promise<PlayRecord> {
    return this.queries.execute(new GetPlayRecord(playerId));
  }

  @Get(':id/notes')
  @Route({ access: 'moderator', summary: "Staff's notes on a player", answer: staffNotesSchema })
  notes(@From() staff: Caller, @Param('id', { schema: idSchema }) playerId: string): Promise<StaffNotes> {
    return this.queries.execute(new ListStaffNotes({ id: staff.playerId, role: staff.role }, playerId));
  }

  @Post(':id/notes')
  @Route({ access: 'moderator', summary: 'Add a note on a player' })
  addNote(
    @From() staff: Caller,
    @Param('id', { schema: idSchema }) playerId: string,
    @Body({ schema: staffNoteRequestSchema }) request: StaffNoteRequest,
  ): Promise<void> {
    return this.commands.execute(new AddStaffNote(staff.playerId, playerId, request));
  }

  @Delete(':id/notes/:noteId')
  @Route({ access: 'moderator', summary: "Remove one's own note, or as an admin any" })
  removeNote(
    @From() staff: Caller,
    @Param('id', { schema: idSchema }) playerId: string,
    @Param('noteId', { schema: idSchema }) noteId: string,
  ): Promise<void> {
    return this.commands.execute(new RemoveStaffNote(staff.playerId, playerId, noteId));
  }
}
