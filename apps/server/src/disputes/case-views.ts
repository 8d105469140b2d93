import { isDeepStrictEqual } from 'node:util';
import { APPEAL_DAYS, CLAIM_MINUTES } from '@bluffhouse/contracts';
import type { CaseMessage, CaseRuling, CaseStatus, CaseSummary, CaseView, StaffCase } from '@bluffhouse/contracts';
import type { Case, CaseMessage as MessageRow } from '@bluffhouse/db';
import { effectOf, isoTime, rulingChoices, seatNames, viewRuling } from '@bluffhouse/engine';
import type { Lookups, MadeRuling } from '@bluffhouse/engine';
import { NIL } from 'uuid';
import { DAY_MS } from '../platform/time.js';
import type { CaseFile } from './cases.js';

export const isStale = (claimedAt: Date): boolean => Date.now() - claimedAt.getTime() >= CLAIM_MINUTES * 60_000;

export function appealUntil({ status, rulings: [first] }: CaseFile): string | null {
  const until = first && status === 'ruled' ? Date.parse(first.at) + APPEAL_DAYS * DAY_MS : 0;
  return Date.now() < until ? isoTime(until) : null;
}

const isFromStaff = ({ kind }: MessageRow): boolean => kind === 'question';

/** Players are not told which member of staff asks, as they are not told who rules. */
export const shownAuthorOf = (message: MessageRow): string => (isFromStaff(message) ? NIL : message.playerId);

/** For staff: the same messages, with who asked each question. */
export const withAskers = ({ messages }: CaseSummary, row: CaseFile['row'], { nameOf }: Lookups): CaseMessage[] =>
  messages.map((message) => {
    const playerId = row.messages.find((each) => each.id === message.id && isFromStaff(each))?.playerId;
    return playerId ? { ...message, playerId, name: nameOf(playerId) } : message;
  });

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
    messages: row.messages.map((message) => ({
      id: message.id,
      kind: message.kind as CaseMessage['kind'],
      playerId: shownAuthorOf(message),
      name: isFromStaff(message) ? 'The moderator' : nameOf(message.playerId),
      conflicted: message.conflicted,
      text: readText(message.textId),
      textId: message.textId,
      at: message.sentAt.toISOString(),
    })),
    messageCount,
    batchId: row.batchId,
  };
}

export function claimOf({ claimedBy, claimedAt }: Case, { nameOf }: Lookups): StaffCase['claim'] {
  if (!claimedBy || !claimedAt) return null;
  return { playerId: claimedBy, name: nameOf(claimedBy), at: claimedAt.toISOString(), stale: isStale(claimedAt) };
}

function fateOfFirst({ rulings: [first], isWithdrawn }: CaseFile, { ruling }: MadeRuling): CaseRuling['onAppeal'] {
  if (isWithdrawn) return 'withdrawn';
  if (isDeepStrictEqual(ruling, first?.ruling)) return 'upheld';
  return ruling.outcome === 'dismiss' ? 'reversed' : 'replaced';
}

function caseRuling(file: CaseFile, made: MadeRuling, lookups: Lookups): CaseRuling {
  const { table } = file;
  return {
    ...viewRuling(table, made, seatNames(table.seats, lookups.nameOf)),
    note: lookups.readText(made.noteId),
    noteId: made.noteId,
    onAppeal: made.supersedes ? fateOfFirst(file, made) : null,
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
  const view = playerView(file, lookups);
  return {
    ...view,
    messages: withAskers(view, file.row, lookups),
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
