import { z } from 'zod';
import { idSchema, personSchema, seatSchema, timeSchema } from './basics.js';
import { rulingViewSchema } from './rulings.js';

export const tableSettingsSchema = z.strictObject({
  visibility: z.enum(['private', 'public']).describe('A public table is listed in the lobby, with its code.'),
  wordFilter: z.boolean().describe('Masks rude words in names, chat and stories.'),
  rated: z.boolean().describe('False keeps a game unrated even if every seat is held by an account.'),
  accountsOnly: z.boolean().describe('Gives no seat to a guest. Those who have one keep it.'),
});
export type TableSettings = z.infer<typeof tableSettingsSchema>;

export const statusSchema = z.enum(['lobby', 'playing', 'finished', 'closed', 'voided']);
export type Status = z.infer<typeof statusSchema>;

export const awayReasonSchema = z.enum(['left', 'idle', 'removed']);
export type AwayReason = z.infer<typeof awayReasonSchema>;

export const holdSchema = z.enum(['abandoned', 'short-handed']);
export type Hold = z.infer<typeof holdSchema>;

export const closedReasonSchema = z.enum(['empty', 'abandoned', 'idle', 'staff', 'cancelled']);
export type ClosedReason = z.infer<typeof closedReasonSchema>;

export const seatViewSchema = z.object({
  playerId: idSchema,
  name: z.string().describe('Unique at the table: a second Sam is "Sam (2)".'),
  rank: z.int().nullable().describe('1 is best, and equal players share a rank. Null until the game is finished.'),
  bot: z.string().nullable().describe("A bot's level; null for a person's seat, also while a bot stands in."),
  away: awayReasonSchema.nullable(),
});
export type SeatView = z.infer<typeof seatViewSchema>;

export const fairnessSchema = z.object({
  version: z.int().describe('The version of the derivation.'),
  commitment: z.string().describe("SHA-256 of the seed's bytes, in hex."),
  entropies: z.array(z.string()).describe("By seat: SHA-256 of the player's entropy, or empty if they gave none."),
  seed: z.string().nullable().describe('Null until the game has ended.'),
});

const ratedPlaySchema = z.object({
  hostTimeMs: z
    .int()
    .describe(
      "What is left for pauses and for time added to the host's own decisions, not counting a pause that is running.",
    ),
  pauseEndsAt: timeSchema.nullable().describe('When the clock runs again, unless the host resumes it sooner.'),
  forfeited: z.array(seatSchema).describe('Hosts who removed a player who was in touch. They rank last.'),
  idle: z
    .array(seatSchema)
    .describe('Those whom the table was waiting for when it ended for idleness. They rank last.'),
  shielded: z
    .array(seatSchema)
    .describe('The players whom they removed. They rank as they finish, and their rating does not fall.'),
});

export const ratingOutlookSchema = z.object({
  rated: z.boolean().describe('Whether the game would be rated if it started now.'),
  reasons: z.array(z.enum(['switched-off', 'bot', 'guest', 'barred', 'rules-changed'])).describe('Why not.'),
  guests: z.array(seatSchema),
  youAreBarred: z.boolean().describe('Nobody is told which other player is.'),
  rulesSettleAt: timeSchema.nullable().describe('When `rules-changed` stops counting.'),
});
export type RatingOutlook = z.infer<typeof ratingOutlookSchema>;
export type UnratedReason = RatingOutlook['reasons'][number];

const lobbyWarningSchema = z.object({
  code: z.string().describe('Such as `deck-too-small`, with which the start would be refused, or `deck-running-out`.'),
  detail: z.string().describe('For a player to read.'),
});
export type LobbyWarning = z.infer<typeof lobbyWarningSchema>;

const lobbyViewSchema = z.object({
  expected: z
    .array(personSchema)
    .describe("Yet to sit down at a rematch: the last game's players, and then those who asked for a seat."),
  seatsHeldUntil: timeSchema.nullable().describe('Until then, a public rematch keeps seats for those in `expected`.'),
  takeOverAt: timeSchema
    .nullable()
    .describe('In a public lobby that could start: from when `ClaimHost` is taken, unless the host acts first.'),
  warnings: z.array(lobbyWarningSchema).describe('What to know before starting with these options.'),
});

const arrangementSchema = z.object({
  tournamentId: idSchema.nullable(),
  directorId: idSchema
    .nullable()
    .describe("Has a host's powers over the clock and the topics, and may remove a player."),
  directorPlays: z
    .boolean()
    .describe("If so, they may only pause, add time and swap a topic, and only at other people's tables."),
  awaited: z
    .array(seatSchema)
    .describe('Before the start: the seats whose `JoinGame` is waited for. At `deadline` they are marked as away.'),
  noShows: z.array(seatSchema).describe('After that: those who have not come at all, as against those who have left.'),
});

/** What every game's view holds. A game adds `game`, `options` and `state`. */
export const tableViewSchema = z.object({
  id: idSchema,
  code: z.string().nullable().describe('Null for someone who is only watching a private table.'),
  settings: tableSettingsSchema,
  status: statusSchema,
  closedReason: closedReasonSchema.nullable(),
  closedConflicted: z.boolean().describe('Ended by staff who sat at it, because there was no other member of staff.'),
  revision: z.int(),
  turn: z.int().describe('Goes up whenever the table is asked for a new decision.'),
  round: z.int().describe('From 1; 0 before the start.'),
  waitingFor: z.array(seatSchema).describe('The seats that have yet to decide.'),
  askedAt: timeSchema.nullable().describe('When this turn began.'),
  deadline: timeSchema.nullable().describe('When the clock, or the wait of a table on hold, runs out.'),
  playerExpiryMs: z
    .int()
    .nullable()
    .describe('How long after `askedAt` any player may send `ExpireDecision`. Null if only the host may.'),
  paused: z.boolean().describe('The clock is stopped; moves are still taken.'),
  hold: holdSchema.nullable().describe('Play waits until `deadline` for players to come back.'),
  you: seatSchema.nullable().describe('Null for a spectator.'),
  host: seatSchema.nullable(),
  arrangement: arrangementSchema.nullable().describe('Only at a table that the server seated, which has no host.'),
  rated: z.boolean().describe('Fixed at the start. Before it, see `GET /games/{id}/rating`.'),
  ratedPlay: ratedPlaySchema.nullable().describe("The limits on a rated game's host. Null if there are none."),
  seats: z.array(seatViewSchema),
  absent: z
    .array(seatSchema)
    .describe('In a finished game, those who rank last for being away when their seat finished.'),
  honours: z
    .array(z.array(z.string()))
    .nullable()
    .describe("In a rematch's lobby, by seat: what each would start with, such as `gold-cup`."),
  lobby: lobbyViewSchema.nullable().describe('Null once the game has started or the table has closed.'),
  seatRequests: z.array(personSchema).describe('Latecomers who have asked for a seat in the next game.'),
  fairness: fairnessSchema,
  previousId: idSchema.nullable().describe('For a rematch, the game before it.'),
  rematch: z.object({ id: idSchema, game: z.string(), hostId: idSchema }).nullable(),
  rulings: z
    .array(rulingViewSchema)
    .describe('Those in force. Ranks and scores take them in once the game is finished.'),
});

export type View<Game extends string = string, Options = unknown, State = unknown> = z.infer<typeof tableViewSchema> & {
  game: Game;
  options: Options;
  /** Null before the start. */
  state: State | null;
};

const tableActorSchemas = [
  z.object({ kind: z.literal('player'), playerId: idSchema }),
  z.object({ kind: z.literal('bot'), seat: seatSchema }),
  z.object({ kind: z.literal('clock') }),
] as const;

export const actorSchema = z.discriminatedUnion('kind', [
  ...tableActorSchemas,
  z.object({ kind: z.literal('staff'), playerId: idSchema }),
]);
export type Actor = z.infer<typeof actorSchema>;

/** Players are not told which member of staff acted. */
export const actorViewSchema = z.discriminatedUnion('kind', [
  ...tableActorSchemas,
  z.object({ kind: z.literal('staff') }),
]);

export const eventViewSchema = z
  .object({
    revision: z.int(),
    type: z.string(),
    at: timeSchema,
    round: z.int(),
    actor: actorViewSchema,
    commandId: idSchema.optional().describe('Only on events that the viewer caused.'),
    data: z.record(z.string(), z.unknown()).describe('What the viewer may see of the event.'),
  })
  .meta({ id: 'Event' });
export type EventView = z.infer<typeof eventViewSchema>;

export const eventListSchema = z.object({
  events: z.array(eventViewSchema),
  more: z.boolean().optional().describe('Only with `limit`: whether later events were left out.'),
});
export type EventList = z.infer<typeof eventListSchema>;
