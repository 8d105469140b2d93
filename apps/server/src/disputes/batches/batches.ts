import { notFound, type Refund, type Refusal } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import type { Lookups, RulingData } from '@bluffhouse/engine';
import { idParam } from '../../http/id-param.js';
import type { Resources } from '../../platform/resources.js';
import { untilCaughtUp } from '../../projections/until-caught-up.js';
import { STATS_PROJECTION } from '../../stats/stats.projection.js';
import type { RatingChange } from '../rating-changes.js';

const STATS_PATIENCE_MS = 3000;

export const untilStatsAreCurrent = (resources: Resources): Promise<boolean> =>
  untilCaughtUp(resources, STATS_PROJECTION, STATS_PATIENCE_MS);

export const batchNotFound = (): Refusal => notFound('batch-not-found', 'There is no such batch of voided games.');

export const BatchId = (): ParameterDecorator => idParam(batchNotFound);

/** The batch that made a ruling, in voiding or in undoing. A ruling on the appeal of one of its cases has none. */
export async function batchOfRuling(database: Transaction, { caseId, noteId }: RulingData): Promise<string | null> {
  const where = { caseId, batch: { OR: [{ noteId }, { undoNoteId: noteId }] } };
  return (await database.voidBatchGame.findFirst({ where }))?.batchId ?? null;
}

export const refundsOf = (changes: readonly RatingChange[], { nameOf }: Lookups): Refund[] =>
  changes.map((change) => ({ ...change, name: nameOf(change.playerId) }));
