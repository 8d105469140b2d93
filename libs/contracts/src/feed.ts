import { z } from 'zod';
import { idSchema, personSchema, seatSchema, timeSchema } from './basics.js';
import { FEED_PAGE_SIZE, MAX_FEED_PAGE_SIZE } from './constants.js';
import type { FeedType } from './feed-types.js';
import { caseRoundSchema } from './rulings.js';

const common = z.object({
  id: idSchema.describe('The same wherever and however often the item is served or sent.'),
  timestamp: timeSchema.describe('When it happened. Items are in the order of their arrival, which may differ.'),
});

const itemOf = <Type extends FeedType, Data extends z.ZodRawShape>(
  type: Type,
  data: Data,
): z.ZodObject<typeof common.shape & { type: z.ZodLiteral<Type>; data: z.ZodObject<Data> }> =>
  z.object({ ...common.shape, type: z.literal(type), data: z.object(data) });

const ofGame = { gameId: idSchema, game: z.string() };

const feedSeatSchema = z.object({
  seat: seatSchema,
  playerId: idSchema.describe("The seat's last holder."),
  name: z.string().describe('As it reads now.'),
  bot: z.boolean().describe("One of the house's bots."),
  rank: z.int().nullable(),
  ratingChange: z.int().nullable().describe('What this game, with the rulings so far, does to their rating.'),
  rating: z.int().nullable().describe('The rating that they came with, plus `ratingChange`.'),
});
export type FeedSeat = z.infer<typeof feedSeatSchema>;

const result = {
  ...ofGame,
  tournamentId: idSchema.optional().describe("Only for a tournament's game."),
  visibility: z.enum(['public', 'private']),
  rated: z.boolean(),
  status: z.string().describe('`playing`, `finished`, `closed` or `voided`.'),
  ranks: z.array(z.int()).nullable().describe('By seat; null unless the game is finished.'),
  players: z.array(feedSeatSchema),
};

const ofTournament = {
  tournamentId: idSchema,
  game: z.string(),
  visibility: z.enum(['public', 'private']),
  revision: z.int().describe("Its place among the tournament's events."),
};
const standings = {
  ...ofTournament,
  players: z.array(personSchema.extend({ rank: z.int(), points: z.int() })).describe('The best first.'),
};

const ofCase = { ...ofGame, caseId: idSchema, round: caseRoundSchema };
const ofReport = { reportId: idSchema, kind: z.string().describe('`cheating`, `name`, or the kind of the text.') };
const ofFlag = { flagId: idSchema, kind: z.string().describe('`shared-hands` or `thrown-games`.') };

/** `data` is stored for good: ids, numbers and fixed words only. Each of its `players` gets a `name` as it is read. */
export const feedItemSchema = z
  .discriminatedUnion('type', [
    itemOf('game.finished', result),
    itemOf('game.closed', result),
    itemOf('ruling.made', {
      ...result,
      ...ofCase,
      rulingId: idSchema,
      revision: z.int().describe("Its place among the game's events."),
      outcome: z.string(),
      supersedes: idSchema.nullable().describe('On appeal: the ruling that this one takes the place of.'),
    }),
    itemOf('tournament.finished', standings),
    itemOf('tournament.rescored', standings),
    itemOf('tournament.cancelled', { ...ofTournament, reason: z.string() }),
    itemOf('case.opened', ofCase),
    itemOf('case.appealed', ofCase),
    itemOf('report.opened', { ...ofReport, reopened: z.boolean() }),
    itemOf('report.closed', { ...ofReport, status: z.enum(['resolved', 'dismissed']) }),
    itemOf('flag.raised', ofFlag),
    itemOf('flag.cleared', ofFlag),
    itemOf('player.erased', { playerId: idSchema }),
  ])
  .describe('Later releases add types, so pass over those that you do not know.')
  .meta({ id: 'FeedItem' });
export type FeedItem = z.infer<typeof feedItemSchema>;
export type FeedItemOf<Type extends FeedType> = Extract<FeedItem, { type: Type }>;

export const feedQuerySchema = z.object({
  after: z
    .string()
    .regex(
      /^(\d{0,18}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i,
      "Must be the `next` of an earlier page, or an item's id",
    )
    .optional()
    .describe("The `next` of an earlier page, or an item's `id`. Without it, the feed is read from its start."),
  limit: z.coerce.number().pipe(z.int().min(1).max(MAX_FEED_PAGE_SIZE)).default(FEED_PAGE_SIZE),
});
export type FeedQuery = z.infer<typeof feedQuerySchema>;

export const feedPageSchema = z.object({
  items: z.array(feedItemSchema).describe('The oldest first. None if there is nothing new.'),
  next: z.string().describe('The `after` to ask with next, even when there are no items.'),
});
export type FeedPage = z.infer<typeof feedPageSchema>;
