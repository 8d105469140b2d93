import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';
import { commandIdSchema } from './commands.js';
import { MAX_CASE_TEXT_LENGTH, MAX_VOIDED_GAMES } from './constants.js';
import { caseCursorSchema, caseStatusSchema } from './disputes.js';
import { stakeSchema } from './rulings.js';
import { typedText } from './text.js';

const note = typedText(MAX_CASE_TEXT_LENGTH, 'many-lines').describe('The reasons, for the players of all the games.');

export const voidGamesRequestSchema = z.strictObject({
  id: commandIdSchema.optional(),
  gameIds: z
    .array(idSchema)
    .min(1, 'Name at least one game')
    .max(MAX_VOIDED_GAMES, `At most ${MAX_VOIDED_GAMES} games can be voided at once`)
    .describe('Games of this player that have ended. One that is named twice counts once.'),
  note,
});
export type VoidGamesRequest = z.infer<typeof voidGamesRequestSchema>;

export const voidPreviewRequestSchema = voidGamesRequestSchema.partial({ note: true });
export type VoidPreviewRequest = z.infer<typeof voidPreviewRequestSchema>;

export const undoVoidRequestSchema = z.strictObject({ note });
export type UndoVoidRequest = z.infer<typeof undoVoidRequestSchema>;

const refundSchema = personSchema.extend({
  game: z.string().describe('Each game has a rating of its own.'),
  games: z.int().describe('How many of the rated games they played.'),
  before: z.int().describe('Their rating.'),
  after: z.int(),
});
export type Refund = z.infer<typeof refundSchema>;

const refundsSchema = z.array(refundSchema).describe('For each player of a rated game; the largest loss comes first.');

export const voidPreviewSchema = z.object({
  games: z.int(),
  ratedGames: z.int(),
  refunds: refundsSchema,
  conflicted: z.boolean().describe('The caller has a stake, and may act only because no other member of staff could.'),
});
export type VoidPreview = z.infer<typeof voidPreviewSchema>;

const actSchema = z.object({ by: personSchema, at: timeSchema, note: z.string() });

const voidBatchSummarySchema = actSchema.extend({
  id: idSchema,
  player: personSchema,
  status: z
    .enum(['voiding', 'voided', 'undoing', 'undone'])
    .describe('From `voiding` and `undoing` it moves on by itself, once the ratings show all of the work.'),
  total: z.int().describe('How many games it names.'),
  undo: actSchema.nullable(),
});
export type VoidBatchSummary = z.infer<typeof voidBatchSummarySchema>;

const batchGameSchema = z.object({
  gameId: idSchema,
  code: z.string().nullable().describe("The table's code."),
  state: z
    .enum(['waiting', 'voided', 'skipped', 'restored', 'decided'])
    .describe('`skipped`: another ruling voided it first. `decided`: undoing left it, as its appeal had been decided.'),
  case: z.object({ id: idSchema, status: caseStatusSchema, outcome: z.string().nullable() }).nullable(),
});
export type BatchGame = z.infer<typeof batchGameSchema>;

export const voidBatchSchema = voidBatchSummarySchema
  .extend({
    games: z.array(batchGameSchema),
    refunds: refundsSchema.nullable().describe('What the voiding did to ratings; null until it is done.'),
    stake: stakeSchema.nullable().describe("The caller's stake, which can bar them from undoing it."),
  })
  .meta({ id: 'VoidBatch' });
export type VoidBatch = z.infer<typeof voidBatchSchema>;

export const voidBatchListSchema = z.object({ batches: z.array(voidBatchSummarySchema).describe('The latest 50.') });
export type VoidBatchList = z.infer<typeof voidBatchListSchema>;

export const voidableQuerySchema = z.object({
  with: idSchema.optional().describe('Only the games in which this player sat too.'),
  cursor: caseCursorSchema,
});
export type VoidableQuery = z.infer<typeof voidableQuerySchema>;

const voidableGameSchema = z.object({
  id: idSchema,
  game: z.string(),
  endedAt: timeSchema,
  seconds: z.int(),
  rank: z.int().nullable(),
  points: z.int().nullable().describe("What it did to the player's rating then; null if it was not rated."),
  others: z.array(personSchema.extend({ bot: z.boolean() })),
  own: z.boolean().describe('The caller had a seat in it.'),
});
export type VoidableGame = z.infer<typeof voidableGameSchema>;

export const voidableGamesSchema = z.object({
  games: z.array(voidableGameSchema).describe(`Finished games that stand, newest first, ${MAX_VOIDED_GAMES} a page.`),
  next: z.string().nullable().describe('The `cursor` of the following page.'),
});
export type VoidableGames = z.infer<typeof voidableGamesSchema>;
