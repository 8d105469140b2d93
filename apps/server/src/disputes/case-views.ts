import { isDeepStrictEqual } from 'node:util';
import { APPEAL_DAYS, CLAIM_MINUTES } from '@bluffhouse/contracts';
import type { CaseMessage, CaseRuling, CaseStatus, CaseSummary, CaseView, StaffCase } from '@bluffhouse/contracts';
import type { Case } from '@bluffhouse/db';
import { effectOf, isoTime, rulingChoices, seatNames, viewRuling } from '@bluffhouse/engine';
import type { Lookups, MadeRuling } from '@bluffhouse/engine';
import { DAY_MS } from '../platform/time.js';
import type { CaseFile } from './cases.js';

export const isStale = (claimedAt: Date): boolean => Date.now() - claimedAt.getTime() >= CLAIM_MINUTES * 60_000;

export function appealUntil({ status, rulings: [first] }: CaseFile): string | null {
  const until = first && status === 'ruled' ? Date.parse(first.at) + APPEAL_DAYS * DAY_MS : 0;
  return Date.now() < until ? isoTime(until) : null;
}

export function summaryOf(row: CaseFile['row'], messageCount: number, { nameOf, readText }: Lookups): CaseSummary {
  return {
    id: row.id,
    gameId: row.gameId,
    game: row.game,
    round: row.round,
    status: row.status as CaseStatus,
    outcome: row.outcome,
    openedAt: row.openedAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    messages: row.messages.map(({ id, kind, playerId, textId, sentAt }) => ({
      id,
      kind: kind as CaseMessage['kind'],
      playerId,
      name: nameOf(playerId),
      text: readText(textId),
      textId,
      at: sentAt.toISOString(),
    })),
    messageCount,
  };
}

export function claimOf({ claimedBy, claimedAt }: Case, { nameOf }: Lookups): StaffCase['claim'] {
  if (!claimedBy || !claimedAt) return null;
  return { playerId: claimedBy, name: nameOf(claimedBy), at: claimedAt.toISOString(), stale: isStale(claimedAt) };
}

function caseRuling({ table, rulings }: CaseFile, made: MadeRuling, lookups: Lookups): CaseRuling {
  const upheld = isDeepStrictEqual(made.ruling, rulings[0]?.ruling);
  const overturned = made.ruling.outcome === 'dismiss' ? 'reversed' : 'replaced';
  return {
    ...viewRuling(table, made, seatNames(table.seats, lookups.nameOf)),
    note: lookups.readText(made.noteId),
    noteId: made.noteId,
    onAppeal: made.supersedes ? (upheld ? 'upheld' : overturned) : null,
  };
}

/** What the players of the game may see. Staff's view adds to it, so nothing of theirs is here to be taken out. */
export function playerView(file: CaseFile, lookups: Lookups): CaseView {
  const { row, table, rulings, status } = file;
  const names = seatNames(table.seats, lookups.nameOf);
  const seats = table.seats.map(({ playerId, bot }, seat) => ({
    playerId,
    name: names[seat] ?? '',
    bot: bot?.level ?? null,
  }));
  const nameOf = (id: string): string => seats.find((seat) => seat.playerId === id)?.name ?? lookups.nameOf(id);
  return {
    ...summaryOf(row, row.messages.length, { ...lookups, nameOf }),
    status,
    outcome: rulings.at(-1)?.ruling.outcome ?? null,
    gameStatus: table.status,
    seats,
    rulings: rulings.map((made) => caseRuling(file, made, lookups)),
    effect: effectOf(
      table,
      table.rulings.filter(({ caseId }) => caseId !== row.id),
      table.rulings,
    ),
    appealUntil: appealUntil(file),
  };
}

export function staffView(
  file: CaseFile,
  facts: Pick<StaffCase, 'stake' | 'hiddenTextIds'>,
  lookups: Lookups,
): StaffCase {
  return {
    ...playerView(file, lookups),
    rulings: file.rulings.map((made) => ({
      ...caseRuling(file, made, lookups),
      by: { playerId: made.staffId, name: lookups.nameOf(made.staffId) },
    })),
    code: file.table.code,
    claim: claimOf(file.row, lookups),
    choices: rulingChoices(file.table, file.row.round, lookups.readText),
    ...facts,
  };
}
