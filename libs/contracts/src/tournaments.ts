import { z } from 'zod';
import { codeSchema, cursorSchema, idSchema, personSchema, timeSchema } from './basics.js';
import { commandIdSchema, optionsInputSchema } from './commands.js';
import { MAX_REMARK_LENGTH, MAX_SEATS } from './constants.js';
import { typedText } from './text.js';
import {
  DEFAULT_BREAK_SECONDS,
  DEFAULT_CHECK_IN_SECONDS,
  MAX_BREAK_SECONDS,
  MAX_TOURNAMENT_NAME_LENGTH,
  MAX_TOURNAMENT_ROUNDS,
} from './tournament-rules.js';
import { awayReasonSchema, holdSchema, statusSchema } from './view.js';

export const tournamentSettingsSchema = z.strictObject({
  visibility: z.enum(['private', 'public']).describe('A public tournament is listed, with its code.'),
  wordFilter: z.boolean().describe('Masks rude words, in the standings and at every table.'),
  accountsOnly: z.boolean().describe('Lets no guest enter.'),
});
export type TournamentSettings = z.infer<typeof tournamentSettingsSchema>;

export const createTournamentRequestSchema = z.strictObject({
  id: commandIdSchema.optional(),
  name: typedText(MAX_TOURNAMENT_NAME_LENGTH),
  game: z.string().max(64).describe('Such as `liars-dice`.'),
  options: optionsInputSchema.optional(),
  rounds: z.int().min(1).max(MAX_TOURNAMENT_ROUNDS),
  tableSize: z.int().min(2).max(MAX_SEATS).describe('The most at a table. With 2, an odd field has one table of 3.'),
  final: z.boolean().default(false).describe('The top `tableSize` play one more game, whose ranks are theirs.'),
  breakSeconds: z.int().min(0).max(MAX_BREAK_SECONDS).default(DEFAULT_BREAK_SECONDS).describe('Between rounds.'),
  checkInSeconds: z
    .int()
    .min(2)
    .max(300)
    .default(DEFAULT_CHECK_IN_SECONDS)
    .describe('How long a table waits for a player who entered with `checkIn`.'),
  startsAt: z.iso.datetime({ offset: true }).nullish().describe('It starts by itself then, once four have entered.'),
  settings: tournamentSettingsSchema.partial().optional(),
});
export type CreateTournamentRequest = z.input<typeof createTournamentRequestSchema>;
export type NewTournamentRequest = z.output<typeof createTournamentRequestSchema>;

const id = commandIdSchema;
const forfeit = z
  .boolean()
  .optional()
  .describe('A director who plays must send `true` for this once play has begun, and then ranks last.');

export const tournamentCommandSchema = z
  .discriminatedUnion('type', [
    z.strictObject({
      id,
      type: z.literal('EnterTournament'),
      code: codeSchema,
      entropy: z.string().max(256).optional().describe('Goes into the draws of each game where you give no other.'),
      checkIn: z
        .boolean()
        .optional()
        .describe('Each of your tables waits for your `JoinGame`, with entropy chosen after seeing its commitment.'),
      forfeit,
    }),
    z.strictObject({ id, type: z.literal('LeaveTournament') }),
    z.strictObject({ id, type: z.literal('StartTournament') }),
    z.strictObject({ id, type: z.literal('PauseTournament') }).describe('Holds the next round back.'),
    z.strictObject({ id, type: z.literal('ResumeTournament') }),
    z.strictObject({
      id,
      type: z.literal('CallTime'),
      round: z.int().optional().describe('If given, it is refused in any other round.'),
      seconds: z.int().min(0).max(600).optional().describe("Until the round's games end as they stand. 0 if left out."),
      forfeit,
    }),
    z.strictObject({
      id,
      type: z.literal('WithdrawPlayer'),
      playerId: idSchema,
      bar: z.boolean().optional().describe('They cannot return.'),
      forfeit,
    }),
    z.strictObject({ id, type: z.literal('CancelTournament') }),
  ])
  .meta({ id: 'TournamentCommand' });
export type SentTournamentCommand = z.infer<typeof tournamentCommandSchema>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type TournamentCommand = WithoutId<SentTournamentCommand>;

export const tournamentStatusSchema = z.enum(['open', 'playing', 'break', 'finished', 'cancelled']);
export type TournamentStatus = z.infer<typeof tournamentStatusSchema>;

export const withdrawalSchema = z
  .enum(['left', 'no-show', 'director', 'barred', 'gone'])
  .describe('`gone` is for a player who was banned or erased. Only the `barred` cannot return.');
export type Withdrawal = z.infer<typeof withdrawalSchema>;

export const cancelReasonSchema = z.enum(['director', 'staff', 'never-started']);
export type CancelReason = z.infer<typeof cancelReasonSchema>;

const tournamentTableSchema = z.object({
  gameId: idSchema,
  number: z.int().describe('From 1, within its round.'),
  playerIds: z.array(idSchema).describe('By seat.'),
  ended: z.boolean(),
  ranks: z.array(z.int()).nullable().describe('By seat, under the rulings in force. Null if there are none.'),
  points: z.array(z.int()).nullable().describe('By seat. Null until it has ended, and in the final.'),
});
export type TournamentTable = z.infer<typeof tournamentTableSchema>;

export const tournamentStandingSchema = personSchema.extend({
  rank: z.int().describe('Equal players share one.'),
  points: z.int(),
  tablemateMean: z.number().describe('The first tie-break: the mean points of those they have met, to two decimals.'),
  firsts: z.int().describe('The second tie-break: first places, shared ones too.'),
  byRound: z.array(z.int().nullable()).describe('Points. Null for a round that they missed or are still playing.'),
  finalRank: z.int().nullable(),
  withdrawn: withdrawalSchema.nullable(),
  forfeited: z.boolean().describe('A director who used a power that could decide the result. They rank last.'),
});
export type TournamentStanding = z.infer<typeof tournamentStandingSchema>;

const tournamentBasics = z.object({
  id: idSchema,
  code: z.string().nullable().describe('Of a private tournament, only for its director and its players.'),
  name: z.string(),
  game: z.string(),
  director: personSchema,
  settings: tournamentSettingsSchema,
  status: tournamentStatusSchema,
  round: z.int().describe('The latest to have opened, from 1. The final is one more than `rounds`.'),
  rounds: z.int(),
  tableSize: z.int(),
  final: z.boolean(),
  startsAt: timeSchema.nullable(),
  createdAt: timeSchema,
  endedAt: timeSchema.nullable(),
});

export const tournamentSchema = tournamentBasics
  .extend({
    revision: z.int(),
    options: z.record(z.string(), z.unknown()).describe("As in a game's view, for the latest round."),
    breakSeconds: z.int(),
    checkInSeconds: z.int(),
    paused: z.boolean().describe('Games go on, but no round opens.'),
    nextRoundAt: timeSchema.nullable().describe('When a round opens by itself. Null during one, and while paused.'),
    timeCalledFor: timeSchema.nullable().describe("When this round's games end as they stand."),
    entriesOpen: z.boolean().describe('Whether a newcomer could enter now.'),
    cancelReason: cancelReasonSchema.nullable(),
    tables: z.array(tournamentTableSchema).describe('Those of `round`.'),
    standings: z.array(tournamentStandingSchema).describe('Everyone who has entered, the best first.'),
  })
  .meta({ id: 'Tournament' });
export type TournamentView = z.infer<typeof tournamentSchema>;

export const tournamentRoundsSchema = z.object({
  rounds: z.array(z.object({ round: z.int(), final: z.boolean(), tables: z.array(tournamentTableSchema) })),
});
export type TournamentRounds = z.infer<typeof tournamentRoundsSchema>;

const tableProgressSchema = z.object({
  gameId: idSchema,
  number: z.int(),
  status: statusSchema,
  round: z.int().describe("The game's own round."),
  turn: z.int().describe('For `AddTime` and `ExpireDecision`.'),
  askedAt: timeSchema.nullable(),
  deadline: timeSchema.nullable(),
  paused: z.boolean(),
  hold: holdSchema.nullable(),
  unit: z.string().describe('What `score` counts, such as `dice`.'),
  seats: z.array(
    z.object({
      playerId: idSchema,
      awaited: z.boolean().describe('The table is waiting for them, to check in or to move.'),
      away: awayReasonSchema.nullable(),
      noShow: z.boolean().describe('They did not check in, and have not come since.'),
      connected: z.boolean(),
      missedClocks: z.int().describe('In a row.'),
      score: z.int().nullable(),
    }),
  ),
});
export type TableProgress = z.infer<typeof tableProgressSchema>;

export const tournamentProgressSchema = z.object({ round: z.int(), tables: z.array(tableProgressSchema) });
export type TournamentProgress = z.infer<typeof tournamentProgressSchema>;

export const tournamentSummarySchema = tournamentBasics
  .extend({
    players: z.int(),
    winners: z.array(personSchema).describe('Empty unless it is finished.'),
    place: z
      .object({ rank: z.int(), points: z.int(), withdrawn: z.boolean() })
      .nullable()
      .describe("How the caller stands, or in a player's list, that player. Null if they did not enter."),
  })
  .meta({ id: 'TournamentSummary' });
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;

export const tournamentListSchema = z.object({
  tournaments: z.array(tournamentSummarySchema).describe('The newest first.'),
  next: z.string().nullable().describe('The `cursor` of the following page; null on the last.'),
});
export type TournamentList = z.infer<typeof tournamentListSchema>;

export const staffTournamentListSchema = tournamentListSchema.extend({
  tournaments: z.array(
    z.object({
      ...tournamentSummarySchema.shape,
      nameId: idSchema.describe('The `textId` for a sanction of the director that hides the name.'),
      nameHidden: z.boolean(),
    }),
  ),
});
export type StaffTournamentList = z.infer<typeof staffTournamentListSchema>;

export const tournamentQuerySchema = z.object({
  ended: z.stringbool().optional().describe('Only those that are over, or only those that are not.'),
  cursor: cursorSchema.optional(),
});
export type TournamentQuery = z.infer<typeof tournamentQuerySchema>;

export const tournamentSearchSchema = tournamentQuerySchema.extend({
  q: z
    .string()
    .trim()
    .max(100)
    .regex(/^\P{Cc}*$/u, 'Must not hold control characters')
    .optional()
    .describe('Part of a name, a code, or the id of a tournament, its name, a player or a game.'),
});
export type TournamentSearch = z.infer<typeof tournamentSearchSchema>;

export const tournamentAuditSchema = z.object({
  verdict: z.enum(['agrees', 'differs']),
  games: z.int().describe('How many were compared. Each also has an audit of its own.'),
  differences: z.array(
    z.object({
      gameId: idSchema,
      what: z
        .enum(['missing', 'seating', 'options', 'result', 'not-taken-in'])
        .describe('The last is also true of a result or a ruling that is only a moment old.'),
    }),
  ),
});
export type TournamentAudit = z.infer<typeof tournamentAuditSchema>;

export const endTournamentSchema = z.strictObject({
  id: commandIdSchema.optional(),
  reason: typedText(MAX_REMARK_LENGTH).describe('The director is shown it.'),
});
export type EndTournamentRequest = z.infer<typeof endTournamentSchema>;
