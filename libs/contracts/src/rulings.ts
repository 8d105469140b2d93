import { z } from 'zod';
import { idSchema, seatSchema, timeSchema } from './basics.js';
import { MAX_SEATS } from './constants.js';

const seatsSchema = z.array(seatSchema).min(1).max(MAX_SEATS);

const disqualifySchema = z
  .strictObject({ outcome: z.literal('disqualify'), seat: seatSchema.optional(), seats: seatsSchema.optional() })
  .refine(({ seat, seats }) => (seat === undefined) !== (seats === undefined), {
    path: ['seat'],
    message: 'Give either `seat` or `seats`',
  })
  .refine(({ seats = [] }) => new Set(seats).size === seats.length, {
    path: ['seats'],
    message: 'Name each seat once',
  });

export const caseRoundSchema = z.int().describe('0 for the whole game.');

/** The outcomes that every game takes. */
export const tableOutcomeSchemas = [
  z.strictObject({ outcome: z.literal('dismiss') }),
  disqualifySchema,
  z.strictObject({ outcome: z.literal('void-game') }),
] as const;

export const rulingSchema = z
  .looseObject({
    outcome: z.string().max(64).describe("`dismiss`, `disqualify`, `void-game`, or one of the game's own."),
    seat: seatSchema.optional().describe('The seat that it concerns.'),
    seats: seatsSchema.optional().describe('In place of `seat`, if it concerns several.'),
  })
  .meta({ id: 'Ruling' });
export type Ruling = z.infer<typeof rulingSchema>;

/** A stake bars a member of staff from acting, unless nobody who is free of one could act instead. */
export const stakeSchema = z.object({ reason: z.enum(['own-game', 'own-ruling']), barred: z.boolean() });
export type Stake = z.infer<typeof stakeSchema>;

export const standingsSchema = z.object({
  scores: z.array(z.number()).describe('By seat: chips, or dice left.'),
  ranks: z.array(z.int()).describe('By seat.'),
});
export type Standings = z.infer<typeof standingsSchema>;

export const rulingViewSchema = z.object({
  id: idSchema,
  caseId: idSchema,
  round: caseRoundSchema,
  ruling: rulingSchema,
  summary: z.string().describe('The ruling as a sentence.'),
  supersedes: idSchema.nullable().describe('On appeal: the ruling that this one takes the place of.'),
  conflicted: z.boolean().describe('Made by someone with a stake in it, because there was no other member of staff.'),
  at: timeSchema,
});
export type RulingView = z.infer<typeof rulingViewSchema>;

export const rulingChoiceSchema = z.object({
  title: z.string().describe('The same for each choice of one outcome.'),
  ruling: rulingSchema,
  switches: z
    .object({
      field: z.string(),
      labels: z.array(z.string()),
      on: z.string(),
      off: z.string(),
      seats: z.array(seatSchema).optional().describe('If several seats share the list: whose each equal run of it is.'),
    })
    .optional()
    .describe('A field of `ruling` that is a list of booleans, at least one of which must be changed.'),
});
export type RulingChoice = z.infer<typeof rulingChoiceSchema>;

export const effectSchema = z.object({
  unit: z.string().describe('What the scores count, such as `chips`.'),
  provisional: z.boolean().describe('The game is still going, so these are the standings if it finished now.'),
  before: standingsSchema.nullable().describe('Null for a game without a result.'),
  after: standingsSchema.nullable(),
  turns: z
    .array(z.object({ round: z.int(), seat: seatSchema, before: z.array(z.number()), after: z.array(z.number()) }))
    .describe("The working: each turn that scores differently, with every seat's gain or loss."),
});
export type Effect = z.infer<typeof effectSchema>;
