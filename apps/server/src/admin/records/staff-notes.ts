import { randomUUID } from 'node:crypto';
import { againstRules, forbidden, type StaffNoteRequest, type StaffNotes } from '@bluffhouse/contracts';
import type { Database, Player, Text } from '@bluffhouse/db';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { asStaff, lockSubject, mayActOn, playerNotFound } from '../../http/auth/authority.js';
import { named } from '../../moderation/views.js';
import { idOfRequest } from '../../platform/ids.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Texts } from '../../texts/texts.js';

// A note is a row of `core.texts` and nothing else, so it is backed up, and erased with its writer or its subject.
// Its id stays out of the staff log, which shows its texts to all staff, the subject among them.
const STAFF_NOTE = 'staff-note';
const MAX_NOTES = 200;

type Staff = Pick<Player, 'id' | 'role'>;

const notesOn = (aboutId: string): { aboutId: string; kind: string } => ({ aboutId, kind: STAFF_NOTE });

const mayRemove = ({ id, role }: Staff, { authorId }: Text): boolean => role === 'admin' || authorId === id;

/** For the subject's data download. The words could give away who reported them, so it has only the dates. */
export const datesOfNotesOn = ({ text }: Database, playerId: string): Promise<object[]> =>
  text.findMany({ where: notesOn(playerId), select: { createdAt: true }, orderBy: { createdAt: 'asc' } });

export class ListStaffNotes extends Query<StaffNotes> {
  constructor(
    readonly staff: Staff,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(ListStaffNotes)
export class ListStaffNotesHandler implements IQueryHandler<ListStaffNotes> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ staff, playerId }: ListStaffNotes): Promise<StaffNotes> {
    const { player, text } = this.resources.database;
    const subject = await player.findUnique({ where: { id: playerId }, select: { id: true, role: true } });
    if (!subject) throw playerNotFound();
    if (!mayActOn(staff, subject)) {
      const words = staff.id === playerId ? 'Nobody reads the notes on themselves.' : 'Notes on staff are for admins.';
      throw forbidden('notes-closed', words);
    }
    const notes = await text.findMany({ where: notesOn(playerId), orderBy: { createdAt: 'desc' } });
    return this.texts.joinForStaff((lookups) => ({
      notes: notes.flatMap((note) => {
        const { id, authorId, body, createdAt } = note;
        if (!authorId) return [];
        const canRemove = mayRemove(staff, note);
        return [{ id, by: named(authorId, lookups), text: body, at: createdAt.toISOString(), canRemove }];
      }),
    }));
  }
}

export class AddStaffNote extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
    readonly request: StaffNoteRequest,
  ) {
    super();
  }
}

@CommandHandler(AddStaffNote)
export class AddStaffNoteHandler implements ICommandHandler<AddStaffNote> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, playerId, request }: AddStaffNote): Promise<void> {
    const id = idOfRequest(staffId, `${STAFF_NOTE}:${playerId}:${request.id ?? randomUUID()}`);
    return asStaff(this.resources.database, staffId, async (transaction, staff) => {
      await lockSubject(transaction, staff, playerId);
      if (await transaction.text.count({ where: { id } })) return;
      if ((await transaction.text.count({ where: notesOn(playerId) })) >= MAX_NOTES) {
        throw againstRules('too-many-notes', `A record holds ${MAX_NOTES} notes. Remove an old one first.`);
      }
      await transaction.text.create({ data: { id, ...notesOn(playerId), authorId: staffId, body: request.text } });
      await this.staffLog.record({ staffId, action: 'add-note', playerId }, transaction);
    });
  }
}

export class RemoveStaffNote extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
    readonly noteId: string,
  ) {
    super();
  }
}

@CommandHandler(RemoveStaffNote)
export class RemoveStaffNoteHandler implements ICommandHandler<RemoveStaffNote> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, playerId, noteId: id }: RemoveStaffNote): Promise<void> {
    return asStaff(this.resources.database, staffId, async (transaction, staff) => {
      await lockSubject(transaction, staff, playerId);
      const note = await transaction.text.findFirst({ where: { id, ...notesOn(playerId) } });
      if (!note) return;
      if (!mayRemove(staff, note)) throw forbidden('not-your-note', 'Only its writer or an admin can remove a note.');
      await transaction.text.delete({ where: { id } });
      await this.staffLog.record({ staffId, action: 'remove-note', playerId }, transaction);
    });
  }
}
