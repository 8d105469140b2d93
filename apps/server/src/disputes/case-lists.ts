import type { CaseCount, CaseList, CaseQueue, CaseSummary, GameCases } from '@bluffhouse/contracts';
import type { StaffCaseList, StaffGameCases } from '@bluffhouse/contracts';
import type { Prisma } from '@bluffhouse/db';
import { isoTime, type Lookups } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { Resources } from '../platform/resources.js';
import { GameCodes } from '../tables/game-codes.js';
import { Tables } from '../tables/tables.js';
import { Texts } from '../texts/texts.js';
import { claimOf, summaryOf, withAskers } from './case-views.js';
import { WAITING } from './cases.js';
import { disputeDeadline, requireHadSeat } from './open-dispute.js';

const PAGE_SIZE = 25;
const OPENING = { messages: { orderBy: { sequence: 'asc' }, take: 1 }, _count: true } as const;
type Listed = Prisma.CaseGetPayload<{ include: typeof OPENING }>;

function staffSummaryOf(row: Listed, lookups: Lookups): CaseSummary {
  const summary = summaryOf(row, row._count.messages, lookups);
  return { ...summary, messages: withAskers(summary, row, lookups) };
}

export class ListMyCases extends Query<CaseList> {
  constructor(
    readonly playerId: string,
    readonly cursor?: string,
  ) {
    super();
  }
}

export class ListGameCases extends Query<GameCases> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

export class ReviewGameCases extends Query<StaffGameCases> {
  constructor(
    readonly staffId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

export class ListQueue extends Query<StaffCaseList> {
  constructor(
    readonly queue: CaseQueue,
    readonly cursor?: string,
  ) {
    super();
  }
}

export class CountWaitingCases extends Query<CaseCount> {}

@Injectable()
export class CaseLists {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async page(
    where: Prisma.CaseWhereInput,
    order: 'asc' | 'desc',
    cursor?: string,
  ): Promise<{ rows: Listed[]; next: string | null }> {
    const beyond = cursor ? { sequence: { [order === 'asc' ? 'gt' : 'lt']: Number(cursor) } } : {};
    const found = await this.resources.database.case.findMany({
      where: { ...where, ...beyond },
      include: OPENING,
      orderBy: { sequence: order },
      take: PAGE_SIZE + 1,
    });
    const rows = found.slice(0, PAGE_SIZE);
    return { rows, next: found.length > PAGE_SIZE ? String(rows.at(-1)?.sequence) : null };
  }

  ofGame(gameId: string): Promise<Listed[]> {
    const orderBy = [{ round: 'asc' as const }, { sequence: 'asc' as const }];
    return this.resources.database.case.findMany({ where: { gameId }, include: OPENING, orderBy });
  }

  /** Each under its own table's word filter. */
  async forPlayer(readerId: string, rows: readonly Listed[]): Promise<CaseSummary[]> {
    const summaries: CaseSummary[] = [];
    for (const row of rows) {
      const reading = { wordFilter: row.wordFilter, readerId };
      summaries.push(await this.texts.join(reading, (lookups) => summaryOf(row, row._count.messages, lookups)));
    }
    return summaries;
  }
}

@QueryHandler(ListMyCases)
export class ListMyCasesHandler implements IQueryHandler<ListMyCases> {
  constructor(private readonly lists: CaseLists) {}

  async execute({ playerId, cursor }: ListMyCases): Promise<CaseList> {
    const { rows, next } = await this.lists.page({ playerIds: { has: playerId } }, 'desc', cursor);
    return { cases: await this.lists.forPlayer(playerId, rows), next };
  }
}

@QueryHandler(ListGameCases)
export class ListGameCasesHandler implements IQueryHandler<ListGameCases> {
  constructor(
    private readonly tables: Tables,
    private readonly lists: CaseLists,
  ) {}

  async execute({ playerId, gameId }: ListGameCases): Promise<GameCases> {
    const table = await this.tables.current(gameId);
    requireHadSeat(table, playerId);
    const deadline = disputeDeadline(table);
    return {
      cases: await this.lists.forPlayer(playerId, await this.lists.ofGame(gameId)),
      rounds: Date.now() < deadline ? table.progress.round : 0,
      until: Number.isFinite(deadline) ? isoTime(deadline) : null,
    };
  }
}

@QueryHandler(ReviewGameCases)
export class ReviewGameCasesHandler implements IQueryHandler<ReviewGameCases> {
  constructor(
    private readonly tables: Tables,
    private readonly lists: CaseLists,
    private readonly conflicts: ConflictOfInterest,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, gameId }: ReviewGameCases): Promise<StaffGameCases> {
    const table = await this.tables.current(gameId);
    const rows = await this.lists.ofGame(gameId);
    return {
      cases: await this.texts.joinForStaff((lookups) => rows.map((row) => staffSummaryOf(row, lookups))),
      rounds: table.progress.round,
      stake: await this.conflicts.inGame(staffId, { table }),
    };
  }
}

@QueryHandler(ListQueue)
export class ListQueueHandler implements IQueryHandler<ListQueue> {
  constructor(
    private readonly lists: CaseLists,
    private readonly codes: GameCodes,
    private readonly texts: Texts,
  ) {}

  /** The longest wait comes first, and so does the newest decided case. */
  async execute({ queue, cursor }: ListQueue): Promise<StaffCaseList> {
    const { rows, next } = await (queue === 'waiting'
      ? this.lists.page({ status: { in: WAITING } }, 'asc', cursor)
      : this.lists.page({ status: { notIn: WAITING } }, 'desc', cursor));
    const codes = await this.codes.of(rows.map(({ gameId }) => gameId));
    const cases = await this.texts.joinForStaff((lookups) =>
      rows.map((row) => ({
        ...staffSummaryOf(row, lookups),
        code: codes.get(row.gameId) ?? null,
        claim: claimOf(row, lookups),
      })),
    );
    return { cases, next };
  }
}

@QueryHandler(CountWaitingCases)
export class CountWaitingCasesHandler implements IQueryHandler<CountWaitingCases> {
  constructor(private readonly resources: Resources) {}

  async execute(): Promise<CaseCount> {
    return { waiting: await this.resources.database.case.count({ where: { status: { in: WAITING } } }) };
  }
}
