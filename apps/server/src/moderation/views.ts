import type {
  ContextLine,
  NamedPlayer,
  OwnSanction,
  ReportCategory,
  ReportStatus,
  ReportSummary,
  SanctionKind,
  SanctionView,
} from '@bluffhouse/contracts';
import type { ChatLine, Complaint, Report, Sanction, Transaction } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';
import { isInForce } from '../http/auth/in-force.js';

export const named = (playerId: string, { nameOf }: Lookups): NamedPlayer => ({ playerId, name: nameOf(playerId) });

const timeOf = (date: Date | null): string | null => date && date.toISOString();

/** A player is not told which member of staff it was, nor of any report. */
export const viewOwnSanction = (sanction: Sanction, { readText }: Lookups): OwnSanction => ({
  id: sanction.id,
  kind: sanction.kind as SanctionKind,
  reason: readText(sanction.reasonId),
  text: sanction.textId && sanction.shownWhole ? readText(sanction.textId) : null,
  newName: sanction.newNameId && readText(sanction.newNameId),
  createdAt: sanction.createdAt.toISOString(),
  endsAt: timeOf(sanction.endsAt),
  acknowledgedAt: timeOf(sanction.acknowledgedAt),
  undoneAt: timeOf(sanction.undoneAt),
  conflicted: sanction.conflicted,
});

export const viewSanction = (sanction: Sanction, lookups: Lookups): SanctionView => ({
  ...viewOwnSanction(sanction, lookups),
  inForce: isInForce(sanction),
  by: named(sanction.staffId, lookups),
  undoneBy: sanction.undoneBy === null ? null : named(sanction.undoneBy, lookups),
  textId: sanction.textId,
  reportId: sanction.reportId,
});

export const viewReport = (report: Report & { complaints: Complaint[] }, lookups: Lookups): ReportSummary => ({
  id: report.id,
  kind: report.kind,
  player: named(report.playerId, lookups),
  partner: report.partnerId === null ? null : named(report.partnerId, lookups),
  textId: report.textId,
  text: report.shownWhole ? lookups.readText(report.textId) : null,
  gameId: report.gameId,
  categories: [...new Set(report.complaints.map(({ category }) => category as ReportCategory))],
  complaintCount: report.complaints.length,
  status: report.status as ReportStatus,
  createdAt: report.createdAt.toISOString(),
  closedAt: timeOf(report.closedAt),
  closedBy: report.closedBy === null ? null : named(report.closedBy, lookups),
});

/** Looks up which of the lines are hidden, and gives the function that renders them. */
export async function chatViewer(
  database: Transaction,
  lines: readonly ChatLine[],
): Promise<(lookups: Lookups) => ContextLine[]> {
  const where = { id: { in: lines.flatMap(({ textId }) => textId ?? []) }, hidden: true };
  const hidden = await database.text.findMany({ where, select: { id: true } });
  return (lookups) =>
    lines.map(({ id, playerId, textId, signal, gameId, sentAt }) => ({
      id,
      author: named(playerId, lookups),
      textId,
      text: textId && lookups.readText(textId),
      signal,
      topic: null,
      hidden: hidden.some((text) => text.id === textId),
      gameId,
      at: sentAt.toISOString(),
    }));
}
