import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';
import { commandIdSchema, optionsInputSchema, tableChangeSchema } from './commands.js';
import { statusSchema } from './view.js';

const gameName = z.string().max(64).describe('Such as `liars-dice`.');

export const changeOptionsRequestSchema = tableChangeSchema.extend({ id: commandIdSchema.optional() });
export type ChangeOptionsRequest = z.infer<typeof changeOptionsRequestSchema>;

export const createGameRequestSchema = changeOptionsRequestSchema.extend({ game: gameName });
export type CreateGameRequest = z.infer<typeof createGameRequestSchema>;

export const rematchRequestSchema = z.strictObject({
  id: commandIdSchema.optional(),
  game: gameName.optional(),
  options: optionsInputSchema.optional(),
});
export type RematchRequest = z.infer<typeof rematchRequestSchema>;

export const codeLookupSchema = z.object({
  id: idSchema,
  tournament: z.literal(true).optional().describe("The code is a tournament's, and so is `id`."),
});
export type CodeLookup = z.infer<typeof codeLookupSchema>;

export const gameSummarySchema = z
  .object({
    id: idSchema,
    code: z.string(),
    game: z.string(),
    status: statusSchema,
    round: z.int(),
    hostId: idSchema.describe('At a table with no host, the player in the first seat.'),
    accountsOnly: z.boolean(),
    options: z
      .record(z.string(), z.unknown())
      .nullable()
      .describe('As in the view. Null for a table that was open during an upgrade.'),
    rated: z.boolean().describe('In a lobby: whether its setting and its players so far allow that.'),
    seats: z.array(
      z.object({
        playerId: idSchema,
        name: z.string(),
        bot: z.string().nullable(),
        rating: z.int().nullable().describe('Null unless the game is rated, and for a player whose page is hidden.'),
      }),
    ),
    createdAt: timeSchema,
    updatedAt: timeSchema,
  })
  .meta({ id: 'GameSummary' });
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const gameListSchema = z.object({ games: z.array(gameSummarySchema) });
export type GameList = z.infer<typeof gameListSchema>;

export const catalogSchema = z.object({
  games: z.array(
    z.object({
      game: z.string(),
      title: z.string(),
      minSeats: z.int(),
      maxSeats: z.int(),
      botLevels: z.array(z.string()),
      defaultOptions: z.record(z.string(), z.unknown()),
      optionsSchema: z.record(z.string(), z.unknown()).describe('JSON Schema of the options that a host may send.'),
      fileReaders: z.array(z.string()),
    }),
  ),
});
export type Catalog = z.infer<typeof catalogSchema>;

export const quickMatchRequestSchema = z.strictObject({ game: gameName });
export type QuickMatchRequest = z.infer<typeof quickMatchRequestSchema>;

export const seatOutlookSchema = z.object({
  refusal: z
    .object({ code: z.string(), detail: z.string() })
    .nullable()
    .describe("What a lobby would answer to the caller's `JoinGame`, or a later table to `RequestSeat`."),
});
export type SeatOutlook = z.infer<typeof seatOutlookSchema>;

export const blockListSchema = z.object({ blocked: z.array(personSchema).describe('The latest first.') });
export type BlockList = z.infer<typeof blockListSchema>;

export const keptFileSchema = z.object({ text: z.string().describe('For a deck, one topic on each line.') });
export type KeptFile = z.infer<typeof keptFileSchema>;
