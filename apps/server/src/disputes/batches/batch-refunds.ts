import type { VoidBatch } from '@bluffhouse/db';
import { NO_STREAM } from '@bluffhouse/event-store';
import { Injectable } from '@nestjs/common';
import { tell } from '../../inbox/tell.js';
import { Resources } from '../../platform/resources.js';
import { GameLog } from '../../tables/game-log.js';
import { amendmentAt, pointsOf, ratingChanges, type Amendment, type RatingChange } from '../rating-changes.js';
import { untilStatsAreCurrent } from './batches.js';

type CaseAmendment = Amendment & { readonly caseId: string };

/** The last step of voiding or of undoing: what it did to each player's ratings, and telling them. It can be repeated. */
@Injectable()
export class BatchRefunds {
  constructor(
    private readonly resources: Resources,
    private readonly log: GameLog,
  ) {}

  /** Null if the stats have yet to take in the rulings, or the node is stopping. */
  async announce(batch: VoidBatch, stopped: AbortSignal): Promise<RatingChange[] | null> {
    const { database } = this.resources;
    if (!(await untilStatsAreCurrent(this.resources))) return null;
    const undone = batch.status === 'undoing';
    const textId = undone ? batch.undoNoteId : batch.noteId;
    const amendments = await this.amendmentsOf(batch.id, textId);
    const changes = await ratingChanges(database, amendments);
    if (!changes) return null;
    for (const playerId of new Set(amendments.flatMap(({ playerIds }) => playerIds))) {
      if (stopped.aborted) return null;
      const own = amendments.filter(({ playerIds }) => playerIds.includes(playerId));
      const ratings = changes
        .filter((change) => change.playerId === playerId)
        .map((change) => ({ game: change.game, points: pointsOf(change) }));
      const facts = { caseId: own[0]?.caseId ?? '', games: own.length, ratings, undone };
      const key = undone ? `${batch.id} undone` : batch.id;
      await database.$transaction((transaction) =>
        tell(transaction, [playerId], { kind: 'refund', key, facts, textId }),
      );
    }
    return changes;
  }

  /** For each game whose result the ruling with this note took away, or gave back. */
  private async amendmentsOf(batchId: string, noteId: string | null): Promise<CaseAmendment[]> {
    const games = await this.resources.database.voidBatchGame.findMany({
      where: { batchId },
      orderBy: { caseId: 'asc' },
    });
    const amendments: CaseAmendment[] = [];
    for (const { gameId, caseId } of games) {
      const events = await this.log.read(gameId, NO_STREAM);
      const made = events.find(({ type, data }) => type === 'RulingMade' && 'noteId' in data && data.noteId === noteId);
      const amendment = made && amendmentAt(events, made.revision);
      if (amendment && amendment.before.status !== amendment.after.status) amendments.push({ ...amendment, caseId });
    }
    return amendments;
  }
}
