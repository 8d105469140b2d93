import type { Stake } from '@bluffhouse/contracts';
import type { Complaint, Prisma, Report, Transaction } from '@bluffhouse/db';
import { v5 } from 'uuid';
import type { ConflictOfInterest } from '../conflict-of-interest.js';

/** The one kind of report that is about no text. */
export const CHEATING = 'cheating';

/** Each game is loaded to see who sat in it. */
const MAX_GAMES_CHECKED = 30;

/** Stands where other reports have their text's id, so that complaints about the same suspects join one report. */
export const idOfSuspects = (playerId: string, partnerId = ''): string => v5(`${CHEATING}:${partnerId}`, playerId);

export const suspectsOf = ({ playerId, partnerId }: Report): string[] =>
  partnerId ? [playerId, partnerId] : [playerId];

export const aboutPlayer = (playerId: string): Prisma.ReportWhereInput => ({
  OR: [{ playerId }, { partnerId: playerId }],
});

/** Staff never see that they are accused of cheating: its time alone would tell them which opponent it came from. */
export const openTo = (staffId: string): Prisma.ReportWhereInput => ({
  AND: {
    OR: [
      { kind: { not: CHEATING } },
      { playerId: { not: staffId }, OR: [{ partnerId: null }, { partnerId: { not: staffId } }] },
    ],
  },
});

/** Staff have a stake if they sat in a game that the report is about, or are playing against anyone whom it names. */
export async function stakeInReport(
  conflicts: ConflictOfInterest,
  staffId: string,
  report: Report & { complaints: Complaint[] },
): Promise<Stake | null> {
  const ownFirst = report.complaints.toSorted(
    (a, b) => Number(b.reporterId === staffId) - Number(a.reporterId === staffId),
  );
  const gameIds = [...new Set(ownFirst.flatMap((each) => each.gameIds))].slice(0, MAX_GAMES_CHECKED);
  return conflicts.overPlayers(staffId, suspectsOf(report), report.gameId, ...gameIds);
}

/**
 * Call it before erasing a player, so that one of a pair cannot take the report on the other with them. The comments
 * may name them, so those go; it resolves with their ids.
 */
export async function keepReportsOnPartners(transaction: Transaction, playerId: string): Promise<string[]> {
  const where = { commentId: { not: null }, report: { partnerId: { not: null }, ...aboutPlayer(playerId) } };
  const commentIds = (await transaction.complaint.findMany({ where })).flatMap(({ commentId }) => commentId ?? []);
  await transaction.text.deleteMany({ where: { id: { in: commentIds } } });
  await transaction.$executeRaw`
    update core.reports set player_id = partner_id, partner_id = player_id
    where player_id = ${playerId}::uuid and partner_id in (select id from core.players)`;
  return commentIds;
}
