import {
  idSchema,
  malformed,
  type StaffLogFilters,
  type StaffLogLine,
  type StaffLogPage,
  type StaffLogQuery,
} from '@bluffhouse/contracts';
import type { StaffLogEntry } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../../platform/resources.js';
import { GameCodes } from '../../tables/game-codes.js';
import { Texts } from '../../texts/texts.js';
import { playersCalled } from '../players/called.js';
import { named, viewOwnSanction } from '../views.js';

const PAGE_SIZE = 50;
const MAX_MATCHES = 1000;

const detailsOf = ({ details }: StaffLogEntry): StaffLogLine['details'] => details as StaffLogLine['details'];

export class SearchStaffLog extends Query<StaffLogPage> {
  constructor(readonly query: StaffLogQuery) {
    super();
  }
}

@QueryHandler(SearchStaffLog)
export class SearchStaffLogHandler implements IQueryHandler<SearchStaffLog> {
  constructor(
    private readonly resources: Resources,
    private readonly codes: GameCodes,
    private readonly texts: Texts,
  ) {}

  async execute({ query: { from, to, cursor, player, ...exact } }: SearchStaffLog): Promise<StaffLogPage> {
    const at = { ...(from && { gte: new Date(from) }), ...(to && { lt: new Date(to) }) };
    const found = await this.resources.database.staffLogEntry.findMany({
      where: {
        ...exact,
        at,
        ...(player && { playerId: { in: await this.idsOf(player) } }),
        ...(cursor && { id: { lt: BigInt(cursor) } }),
      },
      orderBy: { id: 'desc' },
      take: PAGE_SIZE + 1,
    });
    const rows = found.slice(0, PAGE_SIZE);
    const codes = await this.codes.of(rows.flatMap(({ gameId }) => gameId ?? []));
    const sanctionIds = rows.map((row) => detailsOf(row).sanctionId).filter((id) => typeof id === 'string');
    const sanctions = await this.resources.database.sanction.findMany({ where: { id: { in: sanctionIds } } });
    const objectOf = (row: StaffLogEntry, lookups: Lookups): Pick<StaffLogLine, 'text' | 'newName'> => {
      const sanction = sanctions.find(({ id }) => id === detailsOf(row).sanctionId);
      const { text = null, newName = null } = sanction ? viewOwnSanction(sanction, lookups) : {};
      return { text, newName };
    };
    return this.texts.joinForStaff((lookups) => ({
      entries: rows.map((row) => ({
        id: String(row.id),
        at: row.at.toISOString(),
        staff: named(row.staffId, lookups),
        action: row.action,
        player: row.playerId === null ? null : named(row.playerId, lookups),
        gameId: row.gameId,
        code: codes.get(row.gameId ?? '') ?? null,
        caseId: row.caseId,
        note: row.noteId && lookups.readText(row.noteId),
        ...objectOf(row, lookups),
        details: detailsOf(row),
      })),
      next: found.length > PAGE_SIZE ? String(rows.at(-1)?.id) : null,
    }));
  }

  /** An id is taken as it is, since the log outlives an erased player. */
  private async idsOf(words: string): Promise<string[]> {
    const id = idSchema.safeParse(words);
    if (id.success) return [id.data];
    const players = await this.resources.database.$queryRaw<
      { id: string }[]
    >`${playersCalled(words)} LIMIT ${MAX_MATCHES + 1}`;
    if (players.length > MAX_MATCHES)
      throw malformed('too-many-matches', 'Too many players match that. Type more of the name.');
    return players.map((each) => each.id);
  }
}

export class ListStaffLogFilters extends Query<StaffLogFilters> {}

@QueryHandler(ListStaffLogFilters)
export class ListStaffLogFiltersHandler implements IQueryHandler<ListStaffLogFilters> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute(): Promise<StaffLogFilters> {
    const { staffLogEntry } = this.resources.database;
    const [staff, actions] = await Promise.all([
      staffLogEntry.groupBy({ by: ['staffId'] }),
      staffLogEntry.groupBy({ by: ['action'], orderBy: { action: 'asc' } }),
    ]);
    return this.texts.joinForStaff((lookups) => ({
      staff: staff.map(({ staffId }) => named(staffId, lookups)).sort((a, b) => a.name.localeCompare(b.name)),
      actions: actions.map(({ action }) => action),
    }));
  }
}
