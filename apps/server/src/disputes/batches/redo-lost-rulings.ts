import type { Database } from '@bluffhouse/db';

/** After a restore: sends a batch back to the work on a case of which the log has only `kept` rulings. */
export async function redoLostRulings(database: Database, caseId: string, kept: number): Promise<void> {
  const game = await database.voidBatchGame.findUnique({ where: { caseId }, include: { batch: true } });
  if (!game || kept > 1) return;
  const isUndone = game.batch.undoneAt !== null;
  const lostVoid = isUndone ? 'skipped' : 'waiting';
  const state = kept === 0 ? lostVoid : 'voided';
  if (state === game.state) return;
  const batch = { update: { status: isUndone ? 'undoing' : 'voiding' } };
  await database.voidBatchGame.update({ where: { caseId }, data: { state, batch } });
}
