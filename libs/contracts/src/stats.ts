import { z } from 'zod';
import { idSchema, timeSchema } from './basics.js';

const tally = z.int().min(0);
const catchingUp = z.boolean().describe('The figures are behind the games, as during a rebuild.');
const person = { playerId: idSchema, name: z.string() };

const rivalSchema = z
  .object({
    ...person,
    played: tally,
    ahead: tally.describe('Games in which the player ranked above this opponent.'),
    behind: tally,
    tries: tally.describe('The chances that this opponent had to fool the player.'),
    fooled: tally,
  })
  .meta({ id: 'Rival' });
export type Rival = z.infer<typeof rivalSchema>;

const gameStatsSchema = z
  .object({
    played: tally,
    won: tally.describe('Games ranked first, alone or shared.'),
    averageRank: z.number().describe('0 before the first game.'),
    streak: tally.describe('Wins in a row, up to the latest game.'),
    bestStreak: tally,
    rating: z.int().describe('Everyone starts at 1000.'),
    ratedGames: tally,
    ratings: z
      .array(
        z.object({ at: timeSchema, rating: z.int(), ruling: z.boolean().describe('A ruling moved it, not a game.') }),
      )
      .describe(
        'The rating over time, without voided games: up to 60 of its changes, evenly spread, with the first and the latest.',
      ),
    rivals: z.array(rivalSchema).describe('The ten opponents met most often.'),
    fooledBy: z.array(rivalSchema).describe('The five who fooled the player most often.'),
    metPeople: z.boolean().describe('True even if `rivals` is empty because all of them are erased or hidden.'),
    counters: z.record(z.string(), tally).describe("The game's own figures."),
  })
  .meta({ id: 'GameStats' });
export type PlayerGameStats = z.infer<typeof gameStatsSchema>;

export const playerStatsSchema = z
  .object({
    ...person,
    registered: z.boolean(),
    hidden: z.boolean().describe('Only the player themselves can get a hidden page.'),
    catchingUp,
    games: z.record(z.string(), gameStatsSchema),
  })
  .meta({ id: 'PlayerStats' });
export type PlayerStats = z.infer<typeof playerStatsSchema>;

export const opponentsSchema = z.object({
  opponents: z
    .array(z.object({ ...person, played: tally }))
    .describe('The 200 met most often, in the order of their names, which are numbered where two look alike.'),
});
export type Opponents = z.infer<typeof opponentsSchema>;

export const gameResultSchema = z.enum(['won', 'lost', 'void', 'unfinished']);
export type GameResult = z.infer<typeof gameResultSchema>;

const boundSchema = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], 'Must be a date such as 2026-03-01, or an ISO time')
  .refine((text) => text >= '1970' && text < '9999', 'Must be between 1970 and 9998');

export const historyFilterSchema = z.strictObject({
  game: z.string().max(64).optional(),
  result: gameResultSchema.optional(),
  opponent: idSchema.optional(),
  from: boundSchema.optional().describe('Games that ended at or after this time, or on or after this day in UTC.'),
  to: boundSchema.optional().describe('Games that ended at or before this time, or on or before this day in UTC.'),
});
export type HistoryFilter = z.infer<typeof historyFilterSchema>;

export const historyQuerySchema = historyFilterSchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,14}-\d{1,9}$/, 'Must be the `next` of an earlier page')
    .optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});
export type HistoryQuery = z.infer<typeof historyQuerySchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const historyExportSchema = historyFilterSchema.extend({
  format: z.enum(['csv', 'json']).default('json'),
  timeZone: z
    .string()
    .max(64)
    .refine(isTimeZone, 'Must be a time zone such as Europe/Lisbon')
    .optional()
    .describe("For the CSV's `ended_local`. The default is UTC."),
});
export type HistoryExport = z.infer<typeof historyExportSchema>;

const historyEntrySchema = z
  .object({
    gameId: idSchema,
    game: z.string(),
    endedAt: timeSchema,
    result: gameResultSchema,
    visibility: z.enum(['public', 'private']),
    rated: z.boolean(),
    ratingChange: z.int().nullable(),
    rounds: tally,
    seconds: tally,
    variations: z.array(z.string()),
    seat: tally.describe("The player's own."),
    seats: z.array(
      z.object({
        playerId: idSchema.nullable().describe('Null for whoever has no page to show: a bot, or a hidden player.'),
        name: z.string(),
        bot: z.boolean(),
        rank: z.int().nullable(),
      }),
    ),
  })
  .meta({ id: 'HistoryEntry' });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const historySchema = z.object({
  games: z.array(historyEntrySchema).describe('Newest first. A private game is listed only to those who were in it.'),
  next: z.string().nullable(),
  catchingUp,
});
export type History = z.infer<typeof historySchema>;

export const historyFileSchema = z.object({ format: z.literal(1), catchingUp, games: z.array(historyEntrySchema) });

export const leaderboardSchema = z.object({
  game: z.string(),
  minimumGames: tally.describe('The rated games that it takes to be listed.'),
  catchingUp,
  players: z.array(
    z.object({ place: z.int(), ...person, rating: z.int(), ratedGames: tally, played: tally, won: tally }),
  ),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

const siteGameSchema = z.object({
  played: tally,
  days: z.array(z.object({ day: z.iso.date(), games: tally })).describe('The last 30 days, in UTC.'),
  variations: z.array(z.object({ id: z.string(), title: z.string(), games: tally })),
  lengths: z.array(z.object({ minutes: tally, games: tally })).describe('Rounded up; 180 stands for any more too.'),
  medianMinutes: tally,
  medianRounds: tally,
});
export type SiteGameStats = z.infer<typeof siteGameSchema>;

export const siteStatsSchema = z.object({ catchingUp, games: z.record(z.string(), siteGameSchema) });
export type SiteStats = z.infer<typeof siteStatsSchema>;

export const pageSettingsSchema = z.strictObject({ hidden: z.boolean() });
export type PageSettings = z.infer<typeof pageSettingsSchema>;
