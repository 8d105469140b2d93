import type { Transaction } from '@bluffhouse/db';
import { isTableEvent, upcast, type GameEvent, type RecordedEvent, type RulingData } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import type { Projection } from '../projections/projection.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { asRecorded, GameLog, gameIdOf } from '../tables/game-log.js';
import { batchOfRuling } from './batches/batches.js';
import { tellOfRuling } from './tell-players.js';

export const RULINGS_PROJECTION = 'rulings';

const isByStaff = ({ metadata }: RecordedEvent): boolean => metadata.actor.kind === 'staff';

/**
 * Carries what staff appended to a game's stream over to its case, the staff log and its players, exactly once.
 * The request that made the event does so before it answers; the projection covers for one that was cut short.
 */
@Injectable()
export class RulingsProjection {
  readonly projection: Projection = {
    name: RULINGS_PROJECTION,
    version: 1,
    // It writes only to tables that are kept for good, and skips what it has filed before.
    clear: () => Promise.resolve(),
    apply: async (transaction, events) => {
      for (const event of events) {
        const gameId = gameIdOf(event);
        if (gameId && isByStaff(asRecorded(event))) await this.file(transaction, gameId, asRecorded(event));
      }
    },
  };

  constructor(
    private readonly resources: Resources,
    private readonly log: GameLog,
    private readonly staffLog: StaffLog,
  ) {}

  async catchUp(gameId: string): Promise<void> {
    for (const event of (await this.log.read(gameId, NO_STREAM)).filter(isByStaff)) {
      await this.resources.database.$transaction((transaction) => this.file(transaction, gameId, event));
    }
  }

  private async file(transaction: Transaction, gameId: string, stored: RecordedEvent): Promise<void> {
    const { revision, metadata } = stored;
    if (metadata.actor.kind !== 'staff') return;
    const event: GameEvent = upcast(stored, {});
    const { count } = await transaction.filedEvent.createMany({ data: [{ gameId, revision }], skipDuplicates: true });
    if (count === 0 || !isTableEvent(event)) return;
    const entry = { staffId: metadata.actor.playerId, gameId };
    if (event.type === 'GameClosed') {
      await this.staffLog.record({ ...entry, action: 'end-game', details: { revision } }, transaction);
    } else if (event.type === 'RulingMade') {
      const { caseId, noteId, round, ruling, conflicted, supersedes } = event.data;
      const batchId = await batchOfRuling(transaction, event.data);
      const seats = { seat: ruling.seat ?? null, ...(ruling.seats && { seats: ruling.seats.join() }) };
      const details = { revision, round, outcome: ruling.outcome, ...seats, conflicted, ...(batchId && { batchId }) };
      const action = supersedes ? (batchId ? 'withdraw-ruling' : 'rule-on-appeal') : 'rule-on-case';
      await this.closeCase(transaction, event.data, new Date(metadata.at));
      await this.staffLog.record({ ...entry, action, caseId, noteId, details }, transaction);
      // A batch tells each player once, of all its games.
      if (!batchId) await tellOfRuling(transaction, this.log, gameId, event.data, revision);
    }
  }

  private async closeCase(transaction: Transaction, made: RulingData, updatedAt: Date): Promise<void> {
    const status = made.supersedes ? 'final' : 'ruled';
    await transaction.case.updateMany({
      where: { id: made.caseId },
      data: { status, outcome: made.ruling.outcome, claimedBy: null, claimedAt: null, updatedAt },
    });
  }
}

export const rulingsProjection = (resources: Resources): Projection =>
  new RulingsProjection(resources, new GameLog(resources), new StaffLog(resources)).projection;
