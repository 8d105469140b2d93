import { findGame } from '@bluffhouse/catalog';
import type { InboxItemOf } from '@bluffhouse/contracts';
import type { CaseMessage, Transaction } from '@bluffhouse/db';
import { disqualifiedBy, peopleOf, replay, type RulingData } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import { tell } from '../inbox/tell.js';
import type { GameLog } from '../tables/game-log.js';

type Step = InboxItemOf<'dispute'>['facts']['step'];

/** Tells the game's other players of what one of them wrote. Each has one item for a case: its latest message. */
export async function tellOfMessage(
  transaction: Transaction,
  { id: messageId, caseId, playerId, kind, textId }: Omit<CaseMessage, 'sequence' | 'sentAt'>,
): Promise<void> {
  const { gameId, game, round, playerIds } = await transaction.case.findUniqueOrThrow({ where: { id: caseId } });
  const facts = { caseId, gameId, game, round, messageId, step: kind as Step };
  const others = playerIds.filter((id) => id !== playerId);
  await tell(transaction, others, { kind: 'dispute', key: caseId, facts, aboutId: playerId, textId });
}

/** Tells all who had a seat in the game, whether or not they wrote in the case. One on appeal replaces the first. */
export async function tellOfRuling(
  transaction: Transaction,
  log: GameLog,
  gameId: string,
  made: RulingData,
): Promise<void> {
  const table = replay(await log.read(gameId, NO_STREAM), findGame);
  if (!table) return;
  const { caseId, round, ruling, supersedes, noteId } = made;
  const disqualifiedIds = disqualifiedBy([made]).map((seat) => table.seats[seat]?.playerId);
  const said = { caseId, gameId, game: table.game.id, round, outcome: ruling.outcome, onAppeal: supersedes !== null };
  for (const playerId of peopleOf(table).toSorted()) {
    const facts = { ...said, disqualified: disqualifiedIds.includes(playerId) };
    await tell(transaction, [playerId], { kind: 'ruling', key: caseId, facts, textId: noteId });
  }
}
