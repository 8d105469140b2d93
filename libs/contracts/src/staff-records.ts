import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';
import { commandIdSchema } from './commands.js';
import { MAX_REMARK_LENGTH } from './constants.js';
import { caseStatusSchema } from './disputes.js';
import { typedText } from './text.js';

const tally = z.int().min(0);

const tablemateSchema = personSchema
  .extend({
    played: tally,
    ahead: tally.describe('Games in which the player ranked above this tablemate.'),
    behind: tally,
    ratedGames: tally,
    ratingWon: z
      .int()
      .describe("Net. A game's gain is shared among those whom the player beat, and a loss among those who beat them."),
  })
  .meta({ id: 'Tablemate' });
export type Tablemate = z.infer<typeof tablemateSchema>;

const recordInGameSchema = z.object({
  game: z.string(),
  played: tally,
  won: tally,
  rating: z.int(),
  ratedGames: tally,
  tablemates: z
    .array(tablemateSchema)
    .describe('Those met most often, and those with whom most rating changed hands, by the rating won.'),
});
export type RecordInGame = z.infer<typeof recordInGameSchema>;

const recordedCaseSchema = z.object({
  id: idSchema,
  gameId: idSchema,
  game: z.string(),
  code: z.string().nullable().describe("The table's code."),
  round: z.int(),
  status: caseStatusSchema,
  outcome: z.string().nullable(),
  batchId: idSchema.nullable().describe('Set if it came of voiding many games at once.'),
  openedAt: timeSchema,
  disputed: z.boolean().describe('Whether this player disputed it, and did not only sit there.'),
});
export type RecordedCase = z.infer<typeof recordedCaseSchema>;

const removalSchema = z
  .object({
    gameId: idSchema,
    game: z.string(),
    at: timeSchema,
    host: personSchema,
    player: personSchema,
    kind: z
      .enum(['lobby', 'play', 'forfeit'])
      .describe('Before the start, in play, or in play at the cost of a forfeit.'),
  })
  .meta({ id: 'Removal' });
export type Removal = z.infer<typeof removalSchema>;

const removalsSchema = z.object({ total: tally, latest: z.array(removalSchema) });

export const playRecordSchema = z
  .object({
    pageHidden: z.boolean(),
    catchingUp: z.boolean().describe('The figures are behind the games, as during a rebuild.'),
    games: z.array(recordInGameSchema).describe('One for each kind of game that they have finished.'),
    cases: z.object({ total: tally, latest: z.array(recordedCaseSchema) }).describe('On games in which they sat.'),
    removalsBy: removalsSchema.describe('Those whom they removed, as a host.'),
    removalsOf: removalsSchema.describe('The times that a host removed them.'),
  })
  .meta({ id: 'PlayRecord' });
export type PlayRecord = z.infer<typeof playRecordSchema>;

export const staffNoteRequestSchema = z.strictObject({
  id: commandIdSchema.optional(),
  text: typedText(MAX_REMARK_LENGTH, 'many-lines'),
});
export type StaffNoteRequest = z.infer<typeof staffNoteRequestSchema>;

const staffNoteSchema = z
  .object({ id: idSchema, by: personSchema, text: z.string(), at: timeSchema, canRemove: z.boolean() })
  .meta({ id: 'StaffNote' });
export type StaffNote = z.infer<typeof staffNoteSchema>;

export const staffNotesSchema = z.object({ notes: z.array(staffNoteSchema).describe('Newest first.') });
export type StaffNotes = z.infer<typeof staffNotesSchema>;
