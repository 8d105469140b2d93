import { z } from 'zod';
import { cursorSchema, idSchema, personSchema, timeSchema } from './basics.js';
import { MAX_REMARK_LENGTH } from './constants.js';
import { stakeSchema } from './rulings.js';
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

const thrownGamesFlagSchema = z.object({
  kind: z.literal('thrown-games'),
  ...flagFields,
  playerIds: z.array(idSchema).describe('The suspect, and then up to 7 opponents who each gave up several games.'),
  gameCount: z.int().describe('The suspect wins behind this flag. It is a suspicion, never proof.'),
});

const flagSchema = z.discriminatedUnion('kind', [sharedHandsFlagSchema, thrownGamesFlagSchema]);
export type Flag = z.infer<typeof flagSchema>;

export const flagQuerySchema = z.object({
  status: flagStatusSchema.optional().describe('If left out: `open`, or both with `player`.'),
  player: idSchema.optional(),
  cursor: cursorSchema.optional(),
});
export type FlagQuery = z.infer<typeof flagQuerySchema>;

export const flagListSchema = z.object({
  flags: z.array(flagSchema).describe('Pass over a `kind` that you do not know.'),
  next: z.string().nullable().describe('The `cursor` of the following page; null on the last.'),
  catchingUp: catchingUpSchema,
});
export type FlagList = z.infer<typeof flagListSchema>;

export const flagCountSchema = z.object({ open: z.int() });
export type FlagCount = z.infer<typeof flagCountSchema>;

const reviewFields = {
  tellingRounds: z
    .array(z.object({ gameId: idSchema, gameNumber: z.int(), round: z.int(), sentence: z.string() }))
    .describe('One round alone proves nothing.'),
  clearings: z.array(z.object({ by: personSchema, at: timeSchema, note: z.string() })).describe('The latest first.'),
  barredIds: z.array(idSchema).describe('Those named here who are banned, or barred from rated play.'),
  barrableIds: z.array(idSchema).describe('The others, if they still exist and the caller may act on them.'),
  stake: stakeSchema
    .nullable()
    .describe('Set if the caller sat in one of its games, or is playing against its players.'),
  canClear: z.boolean().describe('Whether it is open, and the caller may act on its players.'),
  catchingUp: catchingUpSchema,
};

const sharedHandsDetailSchema = sharedHandsFlagSchema.extend({
  ...reviewFields,
  threshold: z.number().describe('The `oneIn` at which a pair is flagged.'),
  sides: z
    .array(z.object({ playerId: idSchema, openings: z.int(), oneIn: oneInSchema }))
    .describe("Each player's own opening moves, weighed against the other's hand."),
  games: z
    .array(z.object({ number: z.int(), gameId: idSchema, endedAt: timeSchema, oneIn: oneInSchema }))
    .describe('The evidence after each game, the oldest first. At most 200, around its strongest point.'),
});
export type SharedHandsDetail = z.infer<typeof sharedHandsDetailSchema>;

const thrownSignSchema = z.enum(['walked-out', 'long-shots', 'device', 'young', 'network']);
export type ThrownSign = z.infer<typeof thrownSignSchema>;

const figuresSchema = z.string().nullable().describe('How they played in these games, in the words of the game.');

const thrownGamesDetailSchema = thrownGamesFlagSchema.extend({
  ...reviewFields,
  game: z.string().nullable().describe('The kind of game. Null while the evidence is being rebuilt.'),
  caution: z.string().nullable().describe('What to bear in mind about the figures.'),
  figures: figuresSchema,
  games: z
    .array(
      z.object({
        number: z.int(),
        gameId: idSchema,
        endedAt: timeSchema,
        rank: z.int(),
        suspect: z.boolean().describe('Whether it adds to the suspicion.'),
        points: z.int().nullable().describe('The rating that it gave, before any ruling. Null until stats have it.'),
        voided: z.boolean(),
        opponents: z.array(personSchema.extend({ rank: z.int(), signs: z.array(thrownSignSchema) })),
      }),
    )
    .describe("The suspect's rated games, the oldest first. At most 500."),
  opponents: z
    .array(
      personSchema.extend({
        played: z.int(),
        beaten: z.int(),
        points: z.int().describe('The rating that the suspect won from them.'),
        signs: z.array(thrownSignSchema),
        figures: figuresSchema,
      }),
    )
    .describe('The most often beaten first. At most 50.'),
});
export type ThrownGamesDetail = z.infer<typeof thrownGamesDetailSchema>;

export const flagDetailSchema = z.discriminatedUnion('kind', [sharedHandsDetailSchema, thrownGamesDetailSchema]);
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
