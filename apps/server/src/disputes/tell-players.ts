import { findGame } from '@bluffhouse/catalog';
import type { InboxItemOf } from '@bluffhouse/contracts';
import type { CaseMessage, Transaction } from '@bluffhouse/db';
import { disqualifiedBy, peopleOf, replay, type RulingData } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import { tell } from '../inbox/tell.js';
import type { GameLog } from '../tables/game-log.js';
import { amendmentAt, pointsOf, ratingChanges } from './rating-changes.js';

type Step = InboxItemOf<'dispute'>['facts']['step'];

/** Tells the game's other players of what was written. Each has an item for a case's latest message, and one for its latest question. */
export async function tellOfMessage(
  transaction: Transaction,
  { id: messageId, caseId, playerId, kind, textId }: Omit<CaseMessage, 'sequence' | 'sentAt' | 'conflicted'>,
): Promise<void> {
  const { gameId, game, round, playerIds } = await transaction.case.findUniqueOrThrow({ where: { id: caseId } });
  const said = { caseId, gameId, game, round, messageId };
  const others = playerIds.filter((id) => id !== playerId);
  if (kind === 'question') return tell(transaction, others, { kind, key: caseId, facts: said, textId });
  const facts = { ...said, step: kind as Step };
  await tell(transaction, others, { kind: 'dispute', key: caseId, facts, aboutIds: [playerId], textId });
}

/** Tells all who had a seat in the game, whether or not they wrote in the case. One on appeal replaces the first. */
export async function tellOfRuling(
  transaction: Transaction,
  log: GameLog,
  gameId: string,
  made: RulingData,
  revision: number,
): Promise<void> {
  const events = await log.read(gameId, NO_STREAM);
  const table = replay(events, findGame);
  if (!table) return;
  const amendment = amendmentAt(events, revision);
  const changes = amendment && (await ratingChanges(transaction, [amendment]));
  const { caseId, round, ruling, supersedes, noteId } = made;
  const disqualifiedIds = disqualifiedBy([made]).map((seat) => table.seats[seat]?.playerId);
  const said = { caseId, gameId, game: table.game.id, round, outcome: ruling.outcome, onAppeal: supersedes !== null };
  for (const playerId of peopleOf(table).toSorted()) {
    const change = changes?.find((each) => each.playerId === playerId);
    const points = change && pointsOf(change);
    const facts = { ...said, disqualified: disqualifiedIds.includes(playerId), ...(points && { points }) };
    await tell(transaction, [playerId], { kind: 'ruling', key: caseId, facts, textId: noteId });
  }
}
