import type { OwnReportList, ReportCategory, ReportStatus } from '@bluffhouse/contracts';
import type { Complaint, Report, Transaction } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { tell } from '../../inbox/tell.js';
import { Resources } from '../../platform/resources.js';
import { hidingStrangers } from '../../texts/hidden-names.js';
import { Texts } from '../../texts/texts.js';
import { pageAfter, splitPage } from '../paging.js';
import { RULING_NOTE } from '../shown-texts.js';
import { suspectsOf } from './cheating.js';

// A reporter hears whether staff dealt with the matter: never of a sanction, who decided, or who else complained.

/** Reporting a ruling's note must not be a way to learn who ruled. */
const namedToReporter = (report: Report): string[] => (report.kind === RULING_NOTE ? [] : suspectsOf(report));

export function tellReporters(
  transaction: Transaction,
  report: Report & { complaints: Complaint[] },
  status: ReportStatus,
): Promise<void> {
  const reporterIds = report.complaints.map(({ reporterId }) => reporterId);
  const facts = { reportId: report.id, subject: report.kind, status };
  return tell(transaction, reporterIds, { kind: 'report', key: report.id, facts, aboutIds: namedToReporter(report) });
}

export class ListOwnReports extends Query<OwnReportList> {
  constructor(
    readonly reporterId: string,
    readonly cursor?: string,
  ) {
    super();
  }
}

@QueryHandler(ListOwnReports)
export class ListOwnReportsHandler implements IQueryHandler<ListOwnReports> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ reporterId, cursor }: ListOwnReports): Promise<OwnReportList> {
    const page = pageAfter(cursor, 'desc', 'reportId');
    const search = { ...page, where: { ...page.where, reporterId }, include: { report: true } };
    const found = await this.resources.database.complaint.findMany(search);
    const { rows, next } = splitPage(found.map((complaint) => ({ ...complaint, id: complaint.reportId })));
    const namedIds = rows.flatMap(({ report }) => namedToReporter(report));
    const hiding = await hidingStrangers(this.resources.database, reporterId, namedIds);
    return this.texts.join({ wordFilter: true, readerId: reporterId }, ({ nameOf, readText }) => ({
      reports: rows.map(({ id, report, category, commentId, createdAt }) => ({
        id,
        kind: report.kind,
        players: namedToReporter(report).map((playerId) => ({ playerId, name: hiding(nameOf)(playerId) })),
        category: category as ReportCategory,
        comment: commentId && readText(commentId),
        status: report.status as ReportStatus,
        createdAt: createdAt.toISOString(),
        closedAt: report.closedAt && report.closedAt.toISOString(),
      })),
      next,
    }));
  }
}
