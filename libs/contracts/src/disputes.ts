import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';
import { commandIdSchema } from './commands.js';
import { CLAIM_MINUTES, MAX_CASE_TEXT_LENGTH } from './constants.js';
import {
  caseRoundSchema,
  effectSchema,
  rulingChoiceSchema,
  rulingSchema,
  rulingViewSchema,
  stakeSchema,
} from './rulings.js';
import { typedText } from './text.js';
import { seatViewSchema, statusSchema } from './view.js';

const id = commandIdSchema.optional();
const text = typedText(MAX_CASE_TEXT_LENGTH, 'many-lines');

export const disputeRequestSchema = z.strictObject({ id, round: z.int().min(1), reason: text });
export type DisputeRequest = z.infer<typeof disputeRequestSchema>;

export const caseReplyRequestSchema = z.strictObject({ id, text });
export type CaseReplyRequest = z.infer<typeof caseReplyRequestSchema>;

export const appealRequestSchema = z.strictObject({ id, reason: text });
export type AppealRequest = z.infer<typeof appealRequestSchema>;

export const openCaseRequestSchema = z.strictObject({
  id,
  round: z.int().min(0).optional().describe('Without it, or with 0, the case is on the whole game.'),
  text: text.describe('Why, or a question. The players of the game can read it, and answer.'),
});
export type OpenCaseRequest = z.infer<typeof openCaseRequestSchema>;

export const claimRequestSchema = z
  .strictObject({
    takeOver: z.boolean().optional().describe(`From another: after ${CLAIM_MINUTES} minutes, or at once for an admin.`),
  })
  .default({});
export type ClaimRequest = z.infer<typeof claimRequestSchema>;

export const rulingRequestSchema = rulingSchema
  .extend({
    id,
    note: text.describe('The reasons, which the players of the game can read.'),
    supersedes: idSchema
      .nullable()
      .optional()
      .describe('The ruling under appeal, or null for none. If given and the case has moved on, the answer is 409.'),
  })
  .describe("A ruling with its outcome's fields. On appeal, `uphold` and `reverse` are outcomes too.");
export type RulingRequest = z.infer<typeof rulingRequestSchema>;

export const previewRequestSchema = rulingRequestSchema.partial({ note: true });
export type PreviewRequest = z.infer<typeof previewRequestSchema>;

export const endGameRequestSchema = z.strictObject({ id }).default({});
export type EndGameRequest = z.infer<typeof endGameRequestSchema>;

export const caseStatusSchema = z
  .enum(['open', 'ruled', 'appealed', 'final'])
  .describe('`open` and `appealed` wait for staff; `final` follows the ruling on an appeal.');
export type CaseStatus = z.infer<typeof caseStatusSchema>;

const caseMessageSchema = personSchema.extend({
  id: idSchema,
  kind: z
    .enum(['dispute', 'reply', 'appeal', 'question'])
    .describe('A `question` is from staff. Players get the nil UUID as its `playerId`, and no real name.'),
  conflicted: z.boolean().describe('Asked by someone with a stake, because there was no other member of staff.'),
  text: z.string(),
  textId: idSchema.describe('For a report, or for hiding it.'),
  at: timeSchema,
});
export type CaseMessage = z.infer<typeof caseMessageSchema>;

/** Sent to a game's players at its table. It holds no text: fetch the case for that. */
export type CaseNotice = Pick<CaseMessage, 'kind' | 'playerId'> & { caseId: string; round: number };

export const caseSummarySchema = z.object({
  id: idSchema,
  gameId: idSchema,
  game: z.string(),
  round: caseRoundSchema,
  status: caseStatusSchema,
  outcome: z.string().nullable().describe('Of the ruling in force.'),
  openedAt: timeSchema,
  updatedAt: timeSchema,
  messages: z.array(caseMessageSchema).describe('Oldest first. A list holds only the first.'),
  messageCount: z.int(),
  batchId: idSchema.nullable().describe('If its game was voided together with others. It then begins with no message.'),
});
export type CaseSummary = z.infer<typeof caseSummarySchema>;

const caseRulingSchema = rulingViewSchema.extend({
  note: z.string(),
  noteId: idSchema.describe('The `textId` of the note.'),
  onAppeal: z
    .enum(['upheld', 'reversed', 'replaced', 'withdrawn'])
    .nullable()
    .describe('What it did to the first ruling. One is `withdrawn` when its whole batch is undone.'),
});
export type CaseRuling = z.infer<typeof caseRulingSchema>;

export const caseViewSchema = caseSummarySchema
  .extend({
    gameStatus: statusSchema,
    seats: z.array(seatViewSchema.pick({ playerId: true, name: true, bot: true })),
    rulings: z.array(caseRulingSchema).describe('Oldest first; the last is in force.'),
    effect: effectSchema.describe('What its own ruling in force changes. Those of other cases count on both sides.'),
    appealUntil: timeSchema.nullable().describe('Null unless the case can be appealed now.'),
  })
  .meta({ id: 'Case' });
export type CaseView = z.infer<typeof caseViewSchema>;

const claimSchema = personSchema.extend({ at: timeSchema, stale: z.boolean() }).nullable();

const codeSchema = z.string().nullable().describe("The table's code.");

export const staffCaseSchema = caseViewSchema
  .extend({
    rulings: z.array(caseRulingSchema.extend({ by: personSchema })),
    code: codeSchema,
    hiddenTextIds: z.array(idSchema).describe('The messages and notes that players can no longer read.'),
    claim: claimSchema,
    choices: z.array(rulingChoiceSchema),
    stake: stakeSchema
      .nullable()
      .describe("The caller's stake in the case. It bars them unless no other member of staff is free of one."),
  })
  .meta({ id: 'StaffCase' });
export type StaffCase = z.infer<typeof staffCaseSchema>;

export const previewSchema = effectSchema.extend({ ruling: rulingSchema, summary: z.string() });
export type Preview = z.infer<typeof previewSchema>;

export const caseCursorSchema = z
  .string()
  .regex(/^\d{1,9}$/, 'Must be the `next` of an earlier page')
  .optional();
export const caseQueueSchema = z.enum(['waiting', 'decided']).default('waiting');
export type CaseQueue = z.infer<typeof caseQueueSchema>;

const next = z.string().nullable().describe('The `cursor` of the following page.');

export const caseListSchema = z.object({ cases: z.array(caseSummarySchema), next });
export type CaseList = z.infer<typeof caseListSchema>;

export const staffCaseListSchema = z.object({
  cases: z.array(caseSummarySchema.extend({ code: codeSchema, claim: claimSchema })),
  next,
});
export type StaffCaseList = z.infer<typeof staffCaseListSchema>;

export const staffGameCasesSchema = z.object({
  cases: z.array(caseSummarySchema),
  rounds: z.int().describe('How many rounds have begun.'),
  stake: stakeSchema.nullable(),
});
export type StaffGameCases = z.infer<typeof staffGameCasesSchema>;

export const caseCountSchema = z.object({ waiting: z.int() });
export type CaseCount = z.infer<typeof caseCountSchema>;

export const gameCasesSchema = z.object({
  cases: z.array(caseSummarySchema),
  rounds: z.int().describe('How many rounds can be disputed now: 0 before the start, and once the period is over.'),
  until: timeSchema.nullable().describe('The end of the period for disputes; null until the game has ended.'),
});
export type GameCases = z.infer<typeof gameCasesSchema>;
