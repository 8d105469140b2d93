import { z } from 'zod';
import { cursorSchema, timeSchema } from './basics.js';
import { gameSummarySchema } from './games.js';
import { projectionStatusSchema } from './projections.js';
import { waitSchema } from './replay.js';
import { statusSchema } from './view.js';

const instant = z.union(
  [z.iso.datetime({ offset: true }), z.iso.date()],
  'Must be a date or a time, such as 2026-01-31',
);

const words = z
  .string()
  .trim()
  .max(100)
  .regex(/^\P{Cc}*$/u, 'May hold no control characters')
  .optional();

export const gameSearchSchema = z.object({
  q: words.describe("A game's id or code, a player's id, or part of their name or username."),
  with: words.describe('Another player who sat there too: their id, or part of their name or username.'),
  status: statusSchema.optional(),
  game: z
    .string()
    .regex(/^[a-z\d-]{1,64}$/, 'Must be the id of a game, such as liars-dice')
    .optional(),
  from: instant.optional().describe('Opened at or after this. A date means its start, in UTC.'),
  before: instant.optional().describe('Opened before this.'),
  cursor: cursorSchema.optional(),
});
export type GameSearch = z.infer<typeof gameSearchSchema>;

export const foundGameSchema = gameSummarySchema
  .pick({ id: true, code: true, game: true, status: true, createdAt: true })
  .extend({
    seats: z.array(gameSummarySchema.shape.seats.element.omit({ rating: true })),
    wait: waitSchema.nullable().describe('Whom it waits for; null unless it is in play.'),
    rated: z.boolean().nullable().describe('As fixed at its start; null if it has not started.'),
    result: z
      .object({
        winners: z.array(z.int()).describe('The seats ranked first, after any rulings. None in a game with no ranks.'),
        rounds: z.int(),
        seconds: z.int(),
      })
      .nullable()
      .describe('Null until a game that started has ended, and the stats have counted it.'),
  })
  .meta({ id: 'FoundGame' });
export type FoundGame = z.infer<typeof foundGameSchema>;

export const foundGamesSchema = z.object({
  games: z.array(foundGameSchema).describe('Newest first.'),
  next: z.string().nullable().describe('The `cursor` of the next page; null on the last.'),
});
export type FoundGames = z.infer<typeof foundGamesSchema>;

export const overviewSchema = z
  .object({
    at: timeSchema,
    gamesInProgress: z.int(),
    tablesWaiting: z.int().describe('Tables whose game has not started.'),
    playersOnline: z.int().describe('People with a socket open, on any node.'),
    commandsPerSecond: z.number().describe('Stored commands, over the last ten seconds.'),
    commandsBySecond: z.array(z.int()).describe('For each of the last sixty whole seconds, oldest first.'),
    openCases: z.int().describe('Cases that await a ruling, appeals included.'),
    projections: z.array(projectionStatusSchema),
  })
  .meta({ id: 'Overview' });
export type Overview = z.infer<typeof overviewSchema>;
