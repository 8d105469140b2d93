import { z } from 'zod';
import { cursorSchema, idSchema, personSchema, timeSchema } from './basics.js';
import { MAX_REMARK_LENGTH } from './constants.js';
import { typedText } from './text.js';

const flagStatusSchema = z.enum(['open', 'cleared']);
export type FlagStatus = z.infer<typeof flagStatusSchema>;

const oneInSchema = z.number().describe('At most one honest pair in this many ever shows evidence as strong.');
const catchingUpSchema = z.boolean().describe('Whether some ended games have yet to be weighed.');

/** What a flag of any kind has. */
const flagFields = {
  id: idSchema.describe('It stays the same if the flag is cleared and returns.'),
  status: flagStatusSchema,
  playerIds: z.array(idSchema),
  players: z.array(personSchema),
  flaggedAt: timeSchema,
};

const sharedHandsFlagSchema = z.object({
  kind: z.literal('shared-hands'),
  ...flagFields,
  gameCount: z.int().describe('The games behind this flag: those since the clearing, if it has returned.'),
  oneIn: oneInSchema,
});

const flagSchema = z.discriminatedUnion('kind', [sharedHandsFlagSchema]);
export type Flag = z.infer<typeof flagSchema>;

export const flagQuerySchema = z.object({ status: flagStatusSchema.optional(), cursor: cursorSchema.optional() });
export type FlagQuery = z.infer<typeof flagQuerySchema>;

export const flagListSchema = z.object({
  flags: z.array(flagSchema).describe('Pass over a `kind` that you do not know.'),
  next: z.string().nullable().describe('The `cursor` of the following page; null on the last.'),
  catchingUp: catchingUpSchema,
});
export type FlagList = z.infer<typeof flagListSchema>;

const reviewFields = {
  clearings: z.array(z.object({ by: personSchema, at: timeSchema, note: z.string() })).describe('The latest first.'),
  canClear: z.boolean().describe('Whether it is open, and the caller may act on its players.'),
  catchingUp: catchingUpSchema,
};

export const flagDetailSchema = z.discriminatedUnion('kind', [
  sharedHandsFlagSchema.extend({
    ...reviewFields,
    threshold: z.number().describe('The `oneIn` at which a pair is flagged.'),
    sides: z
      .array(z.object({ playerId: idSchema, openings: z.int(), oneIn: oneInSchema }))
      .describe("Each player's own opening moves, weighed against the other's hand."),
    games: z
      .array(z.object({ number: z.int(), gameId: idSchema, endedAt: timeSchema, oneIn: oneInSchema }))
      .describe('The evidence after each game, the oldest first. At most 200, around its strongest point.'),
    tellingRounds: z
      .array(z.object({ gameId: idSchema, gameNumber: z.int(), round: z.int(), sentence: z.string() }))
      .describe('The most telling first. One round alone proves nothing.'),
  }),
]);
export type FlagDetail = z.infer<typeof flagDetailSchema>;

export const clearFlagSchema = z.strictObject({ note: typedText(MAX_REMARK_LENGTH).describe('For staff only.') });
export type ClearFlagRequest = z.infer<typeof clearFlagSchema>;

const linkKindSchema = z.enum(['device', 'network']).describe('A network alone is a weak sign: a party shares one.');
export type LinkKind = z.infer<typeof linkKindSchema>;

export const playerLinksSchema = z.object({
  links: z
    .array(
      personSchema.extend({
        username: z.string().nullable(),
        banned: z.boolean(),
        barred: z.boolean().describe('From rated play.'),
        kind: linkKindSchema,
        lastSeenAt: timeSchema.describe('When they last used what the two share.'),
      }),
    )
    .describe('At most 100: those of a device first, and then the latest.'),
  crowded: z.boolean().describe('Whether a network was left out because too many players use it.'),
  keptBans: z
    .array(z.object({ id: idSchema, endsAt: timeSchema }))
    .describe('For an erased player: the bans that still hold their username and devices. Undo one as any sanction.'),
});
export type PlayerLinks = z.infer<typeof playerLinksSchema>;
