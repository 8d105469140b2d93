import {
  againstRules,
  notFound,
  type Refusal,
  type ReportCount,
  type ReportList,
  type ReportQuery,
  type ReportStatus,
} from '@bluffhouse/contracts';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { asStaff, mayActOn, staffProtected } from '../../http/auth/authority.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Texts } from '../../texts/texts.js';
import { admit, ConflictOfInterest } from '../conflict-of-interest.js';
import { pageAfter, splitPage } from '../paging.js';
import { viewReport } from '../views.js';
import { CHEATING, openTo, stakeInReport, suspectsOf } from './cheating.js';
import { publishReport } from './report-news.js';
import { tellReporters } from './own-reports.js';

const ACTIONS = { open: 'reopen-report', resolved: 'resolve-report', dismissed: 'dismiss-report' };

export const reportNotFound = (): Refusal => notFound('report-not-found', 'There is no such report.');

export class CountReports extends Query<ReportCount> {
  constructor(readonly staffId: string) {
    super();
  }
}

@QueryHandler(CountReports)
export class CountReportsHandler implements IQueryHandler<CountReports> {
  constructor(private readonly resources: Resources) {}

  async execute({ staffId }: CountReports): Promise<ReportCount> {
    return { open: await this.resources.database.report.count({ where: { status: 'open', ...openTo(staffId) } }) };
  }
}

export class ListReports extends Query<ReportList> {
  constructor(
    readonly staffId: string,
    readonly query: ReportQuery,
  ) {
    super();
  }
}

@QueryHandler(ListReports)
export class ListReportsHandler implements IQueryHandler<ListReports> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, query: { status = 'open', about, cursor } }: ListReports): Promise<ReportList> {
    const page = pageAfter(cursor, status === 'open' ? 'asc' : 'desc');
    const kind = about && (about === CHEATING ? CHEATING : { not: CHEATING });
    const search = {
      ...page,
      where: { ...page.where, ...openTo(staffId), status, kind },
      include: { complaints: true },
    };
    const { rows, next } = splitPage(await this.resources.database.report.findMany(search));
    return this.texts.joinForStaff((lookups) => ({ reports: rows.map((row) => viewReport(row, lookups)), next }));
  }
}

export class SetReportStatus extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly reportId: string,
    readonly status: ReportStatus,
  ) {
    super();
  }
}

@CommandHandler(SetReportStatus)
export class SetReportStatusHandler implements ICommandHandler<SetReportStatus> {
  constructor(
    private readonly resources: Resources,
    private readonly conflicts: ConflictOfInterest,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, reportId, status }: SetReportStatus): Promise<void> {
    const search = { where: { ...openTo(staffId), id: reportId }, include: { complaints: true } };
    const about = await this.resources.database.report.findFirst(search);
    const stake = about && (await stakeInReport(this.conflicts, staffId, about));
    return asStaff(this.resources.database, staffId, async (transaction, staff) => {
      const report = await transaction.report.findFirst(search);
      if (!report) throw reportNotFound();
      const { playerId, textId, gameId } = report;
      // Either may have been erased.
      const players = await transaction.player.findMany({ where: { id: { in: suspectsOf(report) } } });
      // An admin may close one about themselves, since there may be nobody else to do it.
      if (staff.role !== 'admin' && !players.every((each) => mayActOn(staff, each))) throw staffProtected();
      if (report.status === status) return;
      const details = { reportId, ...admit(stake) };
      if (status !== 'open' && report.status !== 'open') {
        throw againstRules('report-closed', `This report was ${report.status} already.`);
      }
      if (status === 'open' && (await transaction.report.count({ where: { textId, status } }))) {
        throw againstRules('reported-again', 'A newer report of the same thing is open.');
      }
      const closing =
        status === 'open' ? { closedAt: null, closedBy: null } : { closedAt: new Date(), closedBy: staffId };
      await transaction.report.update({ where: { id: reportId }, data: { status, ...closing } });
      const entry = { staffId, action: ACTIONS[status], playerId, gameId: gameId ?? undefined, details };
      await this.staffLog.record(entry, transaction);
      await tellReporters(transaction, report, status);
      await publishReport(transaction, report, status);
    });
  }
}
