import { Refusal, WHOLE_GAME } from '@bluffhouse/contracts';
import type { VoidBatch, VoidBatchGame } from '@bluffhouse/db';
import { hasEnded, peopleOf, type RulingData, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { idOfRequest } from '../../platform/ids.js';
import { Resources } from '../../platform/resources.js';
import { MakeRuling } from '../../tables/commands/internal.js';
import { sourceOf } from '../../tables/context.js';
import { Rematches } from '../../tables/rematches.js';
import { Tables } from '../../tables/tables.js';
import { newCase, rulingsOn } from '../cases.js';
import { RulingsProjection } from '../rulings.projection.js';

type Order = Pick<RulingData, 'caseId' | 'noteId' | 'ruling' | 'supersedes'> & { readonly staffId: string };

/**
 * A batch's work on one game. The ruling is appended first and the game's row is moved on last, and the stream says
 * whether the ruling is there. So each can be cut short anywhere and run again, even by two nodes at once.
 */
@Injectable()
export class BatchRulings {
  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly projection: RulingsProjection,
    private readonly rematches: Rematches,
  ) {}

  async void({ id: batchId, staffId, noteId }: VoidBatch, { gameId, caseId }: VoidBatchGame): Promise<void> {
    const { database } = this.resources;
    let table = await this.tables.find(gameId);
    // Another ruling may have come first. After a restore, the log may even lack the game's end.
    if (table && hasEnded(table) && table.status !== 'voided' && rulingsOn(table, caseId).length === 0) {
      table = await this.rule(table, { staffId, caseId, noteId, ruling: { outcome: 'void-game' }, supersedes: null });
    }
    const [made] = table ? rulingsOn(table, caseId) : [];
    if (!table || !made) {
      await database.voidBatchGame.updateMany({ where: { caseId, state: 'waiting' }, data: { state: 'skipped' } });
      return;
    }
    // Before the case exists: filed any later, the ruling would take an appeal out of the queue.
    await this.followUp(table);
    const row = { ...newCase(table, WHOLE_GAME, caseId), batchId, status: 'ruled', outcome: made.ruling.outcome };
    await database.case.createMany({ data: [row], skipDuplicates: true });
    const where = { caseId, state: { in: ['waiting', 'skipped'] } };
    await database.voidBatchGame.updateMany({ where, data: { state: 'voided' } });
  }

  /** A case has two rulings at most, so one whose appeal has been decided stays as that left it. */
  async restore(
    { undoneBy: staffId, undoNoteId: noteId }: VoidBatch,
    { gameId, caseId }: VoidBatchGame,
  ): Promise<void> {
    if (!staffId || !noteId) throw new Error('Nobody has asked for this batch to be undone.');
    let table = await this.tables.current(gameId);
    const [first, second] = rulingsOn(table, caseId);
    if (first && !second) {
      const supersedes = first.rulingId;
      table = await this.rule(table, { staffId, caseId, noteId, ruling: { outcome: 'dismiss' }, supersedes });
    }
    await this.followUp(table);
    const state = rulingsOn(table, caseId)[1]?.noteId === noteId ? 'restored' : 'decided';
    await this.resources.database.voidBatchGame.updateMany({ where: { caseId, state: 'voided' }, data: { state } });
  }

  /** Gives the table with this ruling, or with the one that its case took first. */
  private async rule(table: Table, { staffId, ...order }: Order): Promise<Table> {
    const rulingId = idOfRequest(order.caseId, order.noteId);
    const source = sourceOf({ kind: 'staff', playerId: staffId }, rulingId);
    const made = { ...order, rulingId, round: WHOLE_GAME, conflicted: peopleOf(table).includes(staffId) };
    try {
      return await this.commands.execute(new MakeRuling(table.id, source, { type: 'MakeRuling', ...made }));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'already-ruled') return this.tables.current(table.id);
      throw error;
    }
  }

  private async followUp({ id, rematch }: Table): Promise<void> {
    await this.projection.catchUp(id);
    if (rematch) await this.rematches.followRulings(rematch.gameId);
  }
}
