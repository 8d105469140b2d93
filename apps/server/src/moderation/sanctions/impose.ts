import { randomUUID } from 'node:crypto';
import { againstRules, notFound, type SanctionRequest, type SanctionView } from '@bluffhouse/contracts';
import type { Player, Sanction, Transaction } from '@bluffhouse/db';
import { TOURNAMENT_NAME } from '@bluffhouse/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asStaff, lockSubject } from '../../http/auth/authority.js';
import { idOfRequest } from '../../platform/ids.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Tables } from '../../tables/tables.js';
import { Texts } from '../../texts/texts.js';
import { admit, ConflictOfInterest } from '../conflict-of-interest.js';
import { reportNotFound } from '../reports/queue.js';
import { ShownTexts } from '../shown-texts.js';
import { viewSanction } from '../views.js';
import { SanctionEffects } from './sanction-effects.js';
import { tellOfSanction } from './tell-of-sanction.js';

/** How long a player must keep a name that staff gave them. */
const NAME_LOCK_HOURS = 7 * 24;

type Effect = Partial<Pick<Sanction, 'textId' | 'newNameId' | 'endsAt'>>;

const hoursFromNow = (hours: number | null): Date | null =>
  hours === null ? null : new Date(Date.now() + hours * 60 * 60 * 1000);

export class ImposeSanction extends Command<SanctionView> {
  constructor(
    readonly staffId: string,
    readonly playerId: string,
    readonly request: SanctionRequest,
  ) {
    super();
  }
}

@CommandHandler(ImposeSanction)
export class ImposeSanctionHandler implements ICommandHandler<ImposeSanction> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly shown: ShownTexts,
    private readonly texts: Texts,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
    private readonly effects: SanctionEffects,
  ) {}

  async execute({ staffId, playerId, request }: ImposeSanction): Promise<SanctionView> {
    const { kind, reason, reportId } = request;
    const id = idOfRequest(staffId, `${playerId}:${request.id ?? randomUUID()}`);
    const place = request.kind === 'hide' ? await this.placeOf(request.textId, playerId) : null;
    const report = reportId ? await this.resources.database.report.findUnique({ where: { id: reportId } }) : null;
    const stake = await this.conflicts.overPlayer(staffId, playerId, place?.gameId, report?.gameId);

    // An admin cannot ban themselves, and is checked again in turn, so a ban always leaves an admin.
    const sanction = await asStaff(this.resources.database, staffId, async (transaction, staff) => {
      const player = await lockSubject(transaction, staff, playerId);
      const repeated = await transaction.sanction.findUnique({ where: { id } });
      if (repeated) return repeated;
      if (reportId && !report) throw reportNotFound();
      const mark = admit(stake);

      const reasonId = randomUUID();
      const owner = { gameId: null, authorId: staffId, aboutId: playerId };
      await this.texts.keep([{ id: reasonId, kind: 'sanction-reason', body: reason }], owner, transaction);
      const effect = await this.apply(transaction, player, request);
      const data = {
        id,
        playerId,
        kind,
        staffId,
        reasonId,
        reportId,
        ...mark,
        shownWhole: place?.shownWhole,
        ...effect,
      };
      const gameId = place?.gameId ?? report?.gameId ?? undefined;
      const details = {
        sanctionId: id,
        ...(reportId && { reportId }),
        ...('hours' in request && { hours: request.hours }),
        ...mark,
      };
      await this.staffLog.record({ staffId, action: kind, playerId, gameId, noteId: reasonId, details }, transaction);
      return tellOfSanction(transaction, await transaction.sanction.create({ data }));
    });
    await this.effects.of(sanction);
    return this.texts.joinForStaff((lookups) => viewSanction(sanction, lookups));
  }

  /** Hiding a text must not become a way to read it, so the record quotes only what a whole table was shown. */
  private async placeOf(id: string, authorId: string): Promise<{ gameId?: string; shownWhole: boolean }> {
    const text = await this.resources.database.text.findFirst({ where: { id, authorId }, omit: { body: true } });
    if (!text?.gameId) throw notFound('text-not-found', 'That player wrote no such text at a table.');
    const { gameId } = text;
    if (text.kind === 'chat') return { gameId, shownWhole: true };
    const table = await this.tables.find(gameId);
    // What a director typed belongs to no one table.
    if (!table) return { shownWhole: text.kind === TOURNAMENT_NAME };
    const shown = await this.shown.at(table, 'staff');
    return { gameId, shownWhole: shown.some((each) => each.id === id && each.whole) };
  }

  private async apply(transaction: Transaction, player: Player, request: SanctionRequest): Promise<Effect> {
    switch (request.kind) {
      case 'hide': {
        const where = { id: request.textId, hidden: false };
        const { count } = await transaction.text.updateMany({ where, data: { hidden: true } });
        if (count === 0) throw againstRules('already-hidden', 'That text is hidden already.');
        return { textId: request.textId };
      }
      case 'rename': {
        if (request.name === player.name) throw againstRules('name-unchanged', 'That is their name already.');
        const before = { id: randomUUID(), kind: 'earlier-name', body: player.name };
        const after = { id: randomUUID(), kind: 'given-name', body: request.name };
        await this.texts.keep([before, after], { gameId: null, authorId: player.id }, transaction);
        await transaction.player.update({ where: { id: player.id }, data: { name: request.name } });
        return { textId: before.id, newNameId: after.id, endsAt: hoursFromNow(NAME_LOCK_HOURS) };
      }
      case 'warn':
        return {};
      case 'mute':
      case 'rated-ban':
      case 'ban':
        return { endsAt: hoursFromNow(request.hours) };
    }
  }
}
