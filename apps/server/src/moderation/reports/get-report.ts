import type { ContextLine, ReportCategory, ReportDetail } from '@bluffhouse/contracts';
import type { ChatLine, Report } from '@bluffhouse/db';
import { seatNames, type Lookups, type Table } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../../platform/resources.js';
import { GameCodes } from '../../tables/game-codes.js';
import { Tables } from '../../tables/tables.js';
import { Texts } from '../../texts/texts.js';
import { ConflictOfInterest } from '../conflict-of-interest.js';
import { ShownTexts } from '../shown-texts.js';
import { chatViewer, named, viewReport } from '../views.js';
import { openTo, stakeInReport } from './cheating.js';
import { reportNotFound } from './queue.js';

const LINES_BEFORE = 6;
const LINES_AFTER = 4;

interface Context {
  readonly round: number | null;
  readonly lines: (lookups: Lookups) => ContextLine[];
}

export class GetReport extends Query<ReportDetail> {
  constructor(
    readonly staffId: string,
    readonly reportId: string,
  ) {
    super();
  }
}

@QueryHandler(GetReport)
export class GetReportHandler implements IQueryHandler<GetReport> {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly codes: GameCodes,
    private readonly conflicts: ConflictOfInterest,
    private readonly shown: ShownTexts,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, reportId }: GetReport): Promise<ReportDetail> {
    const include = { complaints: { orderBy: { createdAt: 'asc' } } } as const;
    const report = await this.resources.database.report.findFirst({
      where: { ...openTo(staffId), id: reportId },
      include,
    });
    if (!report) throw reportNotFound();
    const table = report.gameId === null ? null : await this.tables.current(report.gameId);
    const { round, lines } = await this.contextOf(report, table);
    const isOwn = report.playerId === staffId;
    const stake = await stakeInReport(this.conflicts, staffId, report);
    const codes = await this.codes.of(report.complaints.flatMap(({ gameIds }) => gameIds));

    return this.texts.joinForStaff((lookups) => {
      const names = seatNames(table?.seats ?? [], lookups.nameOf);
      return {
        ...viewReport(report, lookups),
        complaints: report.complaints.map(({ reporterId, category, commentId, gameIds, createdAt }) => ({
          reporter: isOwn ? null : named(reporterId, lookups),
          category: category as ReportCategory,
          comment: isOwn ? null : commentId && lookups.readText(commentId),
          games: gameIds.map((gameId) => ({ gameId, code: codes.get(gameId) ?? null })),
          at: createdAt.toISOString(),
        })),
        stake,
        lines: lines(lookups),
        table: table && {
          title: table.game.title,
          code: table.code,
          status: table.status,
          visibility: table.settings.visibility,
          round,
          seats: table.seats.map(({ playerId, bot }, seat) => ({ playerId, name: names[seat] ?? '', bot: !!bot })),
        },
      };
    });
  }

  private async contextOf({ kind, textId, playerId }: Report, table: Table | null): Promise<Context> {
    if (!table || kind === 'name') return { round: null, lines: () => [] };
    if (kind === 'chat') {
      const lines = await this.chatAround(table.id, playerId, textId);
      return { round: null, lines: await chatViewer(this.resources.database, lines) };
    }
    const shown = await this.shown.at(table, 'staff');
    const reported = shown.find(({ id }) => id === textId);
    const together = shown.filter(({ occasion }) => occasion === reported?.occasion);
    const lines = (lookups: Lookups): ContextLine[] =>
      together.map(({ id, authorId, text, hidden, at }) => ({
        id,
        author: named(authorId, lookups),
        textId: id,
        text,
        signal: null,
        topic: (table.state && table.game.topicOf?.(table.state, id, lookups.readText)) ?? null,
        hidden,
        gameId: table.id,
        at,
      }));
    return { round: reported?.round || null, lines };
  }

  private async chatAround(gameId: string, playerId: string, textId: string): Promise<ChatLine[]> {
    const { chatLine } = this.resources.database;
    const line = await chatLine.findFirst({ where: { gameId, playerId, textId } });
    if (!line) return [];
    const beside = (side: 'lt' | 'gt', order: 'asc' | 'desc', take: number): Promise<ChatLine[]> =>
      chatLine.findMany({ where: { gameId, sequence: { [side]: line.sequence } }, orderBy: { sequence: order }, take });
    const [before, after] = await Promise.all([beside('lt', 'desc', LINES_BEFORE), beside('gt', 'asc', LINES_AFTER)]);
    return [...before.toReversed(), line, ...after];
  }
}
