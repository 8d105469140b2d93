import { z } from 'zod';
import { idSchema, personSchema, seatSchema, timeSchema } from './basics.js';
import { chatMessageSchema } from './company.js';
import { statusSchema } from './view.js';

const wholeNumber = z
  .string()
  .regex(/^\d{1,9}$/, 'Must be a whole number, 0 or more')
  .transform(Number);
const fields = z.record(z.string(), z.unknown());

export const timelineQuerySchema = z.object({
  as: wholeNumber.optional().describe('A seat, as numbered at each revision. Without it, all that the caller may see.'),
});
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

export const replayQuerySchema = timelineQuerySchema.extend({
  at: wholeNumber.optional().describe('A revision. Without it, the last that may be shown.'),
});
export type ReplayQuery = z.infer<typeof replayQuerySchema>;

const oddsSchema = z.object({
  chance: z.number().describe('From 0 to 1, going only by what the player could see.'),
  of: z.string().describe('Completes "the chance …".'),
});
export type Odds = z.infer<typeof oddsSchema>;

const timingSchema = z.object({
  askedAt: timeSchema,
  deadline: timeSchema.nullable().describe('Null if no clock was running.'),
});
export type Timing = z.infer<typeof timingSchema>;

export const replayStepSchema = z
  .object({
    revision: z.int(),
    type: z.string(),
    at: timeSchema,
    round: z.int(),
    sentence: z.string().describe('What happened, with no secret in it.'),
    by: z.enum(['player', 'bot', 'clock', 'staff']).describe('Who sent the command that led to it.'),
    byName: z.string().nullable().describe('Null for the clock, and for staff in the eyes of a player.'),
    follows: z.boolean().describe('Whether it comes of the same command as the step before.'),
    reveal: z.boolean(),
    timing: timingSchema.nullable().describe('For an awaited move, or a clock that ran out.'),
    odds: oddsSchema.nullable(),
    ruledRound: z.int().nullable().describe('For a ruling: the round that was disputed.'),
    sealed: z
      .boolean()
      .describe(
        'Whether a secret is left out of it, and of the views: until the game ends, or for good if the caller played in it.',
      ),
    event: fields.describe('For staff, as it is stored; for a player, as they were sent it.'),
    changes: fields.describe("The view's fields that differ from the step before, `state` aside."),
    stateChanges: fields.nullable().describe("The same for the view's `state`; null while that is null."),
    stateAppends: z
      .record(z.string(), z.array(z.unknown()))
      .describe('Lists in `state` that only grew: their new items.'),
  })
  .meta({ id: 'ReplayStep' });
export type ReplayStep = z.infer<typeof replayStepSchema>;

const noteSchema = z.object({
  at: timeSchema.describe('When the server received or noticed it.'),
  playerId: idSchema,
  name: z.string(),
});

export const timelineNoteSchema = z
  .discriminatedUnion('kind', [
    noteSchema.extend({
      kind: z.literal('refused'),
      command: z.string(),
      code: z.string(),
      turn: z.int().nullable().describe('The turn that the command named.'),
      deadline: timeSchema.nullable().describe('Of the decision that it answered, if that had a clock.'),
    }),
    noteSchema.extend({ kind: z.enum(['connected', 'disconnected']) }),
    chatMessageSchema.extend({ kind: z.literal('chat') }),
  ])
  .meta({ id: 'TimelineNote' });
export type TimelineNote = z.infer<typeof timelineNoteSchema>;

export const waitSchema = z.object({
  players: z.array(personSchema),
  since: timeSchema,
  away: z.boolean().describe('Whether it waits for them to come back, and not to move.'),
  paused: z.boolean(),
});
export type Wait = z.infer<typeof waitSchema>;

export const timelineSchema = z
  .object({
    id: idSchema,
    game: z.string(),
    code: z.string(),
    status: statusSchema.describe("The game's status now."),
    live: z.boolean().describe('If so, the steps stop at the last reveal.'),
    wait: waitSchema.nullable().describe('Whom it waits for now; null unless it is in play.'),
    names: z.array(z.string()).describe('By seat, at the last step.'),
    as: seatSchema.nullable().describe('Whose views these are; null for the view of everything.'),
    anyViewpoint: z.boolean().describe("Whether the caller may ask for other seats' views."),
    steps: z.array(replayStepSchema).describe('One for each revision, from 0.'),
    notes: z.array(timelineNoteSchema).describe('What happened outside the stream, oldest first.'),
  })
  .meta({ id: 'Timeline' });
export type Timeline = z.infer<typeof timelineSchema>;

const auditedEventSchema = z.object({
  type: z.string(),
  data: fields.nullable().describe('Null while the game is live.'),
  metadata: fields.nullable().describe('Null while the game is live.'),
});
export type AuditedEvent = z.infer<typeof auditedEventSchema>;

const differenceSchema = z.object({
  revision: z.int(),
  expected: auditedEventSchema.nullable().describe('Null if the rules give no event here.'),
  recorded: auditedEventSchema.nullable().describe('Null if the stream ends too soon.'),
  refusal: z.string().nullable().describe('The code with which the rules refuse the recorded command, if they do.'),
});
export type Difference = z.infer<typeof differenceSchema>;

const checkSchema = z.object({ agrees: z.boolean(), checked: z.int().describe('How many agreed.') });

export const auditSchema = z
  .discriminatedUnion('verdict', [
    z.object({
      verdict: z.enum(['agrees', 'differs']),
      live: z.boolean(),
      events: z.int(),
      commitment: z.object({
        agrees: z.boolean(),
        published: z.string(),
        seed: z.string().nullable().describe('Null while the game is live.'),
      }),
      draws: checkSchema.describe('The events that hold a roll or another draw, against the seed.'),
      commands: checkSchema.describe('Each recorded command, decided again.'),
      difference: differenceSchema.nullable().describe('The first event that differs.'),
    }),
    z.object({
      verdict: z.literal('cannot-check'),
      reason: z.enum(['rules-version', 'randomness-version', 'content-version', 'event-version']),
      detail: z.string(),
    }),
  ])
  .meta({ id: 'Audit' });
export type Audit = z.infer<typeof auditSchema>;
