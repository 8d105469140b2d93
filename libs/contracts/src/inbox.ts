import { z } from 'zod';
import { idSchema, personSchema, sequenceCursorSchema, timeSchema } from './basics.js';
import { INBOX_PAGE_SIZE } from './constants.js';
import { reportStatusSchema, sanctionSchema } from './moderation.js';
import { invitedTableSchema } from './tablemates.js';

const common = z.object({
  id: idSchema,
  at: timeSchema,
  read: z.boolean(),
  about: z.array(personSchema).describe('The other players whom it concerns, such as who wrote in a case.'),
  text: z.string().nullable().describe('What was typed, such as the reason for a sanction, as it reads now.'),
});

const itemOf = <Kind extends string, Facts extends z.ZodRawShape>(
  kind: Kind,
  facts: Facts,
): z.ZodObject<typeof common.shape & { kind: z.ZodLiteral<Kind>; facts: z.ZodObject<Facts> }> =>
  z.object({ ...common.shape, kind: z.literal(kind), facts: z.object(facts) });

const inCase = { caseId: idSchema, gameId: idSchema, game: z.string(), round: z.int() };

/** `facts` are stored as they are, where erasure and hiding do not reach: ids, numbers and fixed words only. */
export const inboxItemSchema = z
  .discriminatedUnion('kind', [
    itemOf('dispute', { ...inCase, messageId: idSchema, step: z.enum(['dispute', 'reply', 'appeal']) }),
    itemOf('question', { ...inCase, messageId: idSchema }),
    itemOf('ruling', {
      ...inCase,
      outcome: z.string(),
      onAppeal: z.boolean(),
      disqualified: z.boolean().describe('Whether it disqualifies the reader.'),
      points: z.int().optional().describe("What it does to the reader's rating, if anything."),
    }),
    itemOf('refund', {
      caseId: idSchema.describe('The case of one of the games, in which the reader can appeal.'),
      games: z.int().describe("How many of the reader's games were voided."),
      ratings: z.array(z.object({ game: z.string(), points: z.int() })).describe('What that does to their ratings.'),
      undone: z.boolean().describe('The games count again.'),
    }),
    itemOf('sanction', {
      sanctionId: idSchema,
      sanction: sanctionSchema.shape.kind,
      endsAt: timeSchema.nullable(),
      undone: z.boolean(),
    }),
    itemOf('report', {
      reportId: idSchema,
      subject: z.string().describe('The `kind` of the report.'),
      status: reportStatusSchema.describe('`open` if it was opened again.'),
    }),
    itemOf('invitation', invitedTableSchema.shape),
    itemOf('tournament', {
      tournamentId: idSchema,
      step: z.enum(['started', 'withdrawn', 'finished', 'rescored', 'cancelled']),
      rank: z.int().optional().describe("The reader's, once it is finished."),
      players: z.int().optional(),
      reason: z.string().optional().describe('Why they were withdrawn, or it was cancelled.'),
    }),
  ])
  .describe('Later releases add kinds, so pass over those that you do not know.')
  .meta({ id: 'InboxItem' });
export type InboxItem = z.infer<typeof inboxItemSchema>;
export type InboxKind = InboxItem['kind'];
export type InboxItemOf<Kind extends InboxKind> = Extract<InboxItem, { kind: Kind }>;

export const inboxQuerySchema = z.object({ cursor: sequenceCursorSchema.optional() });
export type InboxQuery = z.infer<typeof inboxQuerySchema>;

export const inboxCountSchema = z.object({ unread: z.int() });
export type InboxCount = z.infer<typeof inboxCountSchema>;

export const inboxPageSchema = inboxCountSchema.extend({
  items: z.array(inboxItemSchema).describe('The latest first.'),
  next: z.string().nullable().describe('The `cursor` of the following page; null on the last.'),
});
export type InboxPage = z.infer<typeof inboxPageSchema>;

export const markReadSchema = z
  .strictObject({ ids: z.array(idSchema).max(INBOX_PAGE_SIZE).optional().describe('Without it, every item.') })
  .default({});
export type MarkReadRequest = z.infer<typeof markReadSchema>;
