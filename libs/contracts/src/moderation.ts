import { z } from 'zod';
import { cursorSchema, idSchema, personSchema, timeSchema } from './basics.js';
import { CHEATING_CATEGORIES, MAX_REMARK_LENGTH, TEXT_CATEGORIES } from './constants.js';
import { nameSchema, passwordSchema, roleSchema } from './players.js';
import { stakeSchema } from './rulings.js';
import { typedText } from './text.js';

const MAX_HOURS = 10 * 365 * 24;

const remarkSchema = typedText(MAX_REMARK_LENGTH);
export type NamedPlayer = z.infer<typeof personSchema>;

const daySchema = z.iso
  .datetime({ offset: true })
  .refine((time) => /^[2-8]/.test(time), 'Must be in the years 2000 to 8999');
const nextSchema = z.string().nullable().describe('The `cursor` of the following page; null on the last.');

const reportSubjectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('name'), playerId: idSchema, gameId: idSchema.optional() }),
  z.strictObject({ kind: z.literal('chat'), gameId: idSchema, messageId: idSchema }),
  z.strictObject({ kind: z.literal('text'), gameId: idSchema, textId: idSchema }),
  z.strictObject({ kind: z.literal('tournament'), tournamentId: idSchema }).describe('Its name.'),
  z.strictObject({
    kind: z.literal('cheating'),
    playerIds: z
      .array(idSchema)
      .min(1)
      .max(2)
      .refine(([one, other]) => one !== other, 'Must be two different players, or one')
      .describe('A player, or a pair.'),
    gameId: idSchema.optional().describe('A game in which they had seats.'),
  }),
]);
export type ReportSubject = z.infer<typeof reportSubjectSchema>;

export const reportCategorySchema = z.enum([...TEXT_CATEGORIES, ...CHEATING_CATEGORIES, 'other']);
export type ReportCategory = z.infer<typeof reportCategorySchema>;

export const reportRequestSchema = z
  .strictObject({
    subject: reportSubjectSchema,
    category: reportCategorySchema,
    comment: remarkSchema.optional(),
  })
  .superRefine(({ subject, category }, context) => {
    const fitting: string[] = [...(subject.kind === 'cheating' ? CHEATING_CATEGORIES : TEXT_CATEGORIES), 'other'];
    if (fitting.includes(category)) return;
    context.addIssue({ code: 'custom', path: ['category'], message: `Must be one of ${fitting.join(', ')}` });
  });
export type ReportRequest = z.infer<typeof reportRequestSchema>;

const textKindSchema = z.string().describe('Such as `name`, `chat`, `story`, `penalty` or `deck`.');

export const reportablesSchema = z.object({
  players: z.array(personSchema.extend({ seated: z.boolean().describe('False for someone who only watches.') })),
  texts: z
    .array(z.object({ textId: idSchema, kind: textKindSchema, author: personSchema, round: z.int(), text: z.string() }))
    .describe('What others wrote and the whole table was shown, the latest first. For its players, cases too.'),
});
export type Reportables = z.infer<typeof reportablesSchema>;

const sanctionFields = {
  id: idSchema.optional().describe('A UUID of your own. Sending it again adds no second sanction.'),
  reason: remarkSchema.describe('The player is shown it.'),
  reportId: idSchema.optional().describe('The report that led to it.'),
};
const hours = z.number().positive().max(MAX_HOURS).nullable().describe('Null is for good.');

export const sanctionRequestSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('hide'), textId: idSchema, ...sanctionFields }),
  z.strictObject({ kind: z.literal('rename'), name: nameSchema, ...sanctionFields }),
  z.strictObject({ kind: z.literal('warn'), ...sanctionFields }),
  z.strictObject({ kind: z.literal('mute'), hours, ...sanctionFields }),
  z.strictObject({ kind: z.literal('rated-ban'), hours, ...sanctionFields }),
  z.strictObject({ kind: z.literal('ban'), hours, ...sanctionFields }),
]);
export type SanctionRequest = z.infer<typeof sanctionRequestSchema>;
export type SanctionKind = SanctionRequest['kind'];

const ownSanctionSchema = z.object({
  id: idSchema,
  kind: z.enum(['hide', 'rename', 'warn', 'mute', 'rated-ban', 'ban']),
  reason: z.string(),
  text: z.string().nullable().describe('The text that was hidden, or the name that was replaced.'),
  newName: z.string().nullable(),
  createdAt: timeSchema,
  endsAt: timeSchema.nullable().describe('For a rename, when the player may choose a name again.'),
  acknowledgedAt: timeSchema.nullable(),
  undoneAt: timeSchema.nullable(),
  conflicted: z.boolean().describe('Given by someone who played in the same game, as no other staff could act.'),
});
export type OwnSanction = z.infer<typeof ownSanctionSchema>;

export const sanctionSchema = ownSanctionSchema
  .extend({
    inForce: z.boolean(),
    by: personSchema,
    undoneBy: personSchema.nullable(),
    textId: idSchema.nullable(),
    reportId: idSchema.nullable(),
  })
  .meta({ id: 'Sanction' });
export type SanctionView = z.infer<typeof sanctionSchema>;

export const standingSchema = z.object({
  ban: ownSanctionSchema.nullable(),
  mute: ownSanctionSchema.nullable(),
  ratedBan: ownSanctionSchema.nullable().describe('Games at which the player sits are not rated.'),
  notices: z.array(ownSanctionSchema).describe('Those that the player has yet to acknowledge, the oldest first.'),
});
export type Standing = z.infer<typeof standingSchema>;

export const reportStatusSchema = z.enum(['open', 'resolved', 'dismissed']);
export type ReportStatus = z.infer<typeof reportStatusSchema>;

const reportKindSchema = z.string().describe('`cheating`, or the kind of the text, such as `name`, `chat` or `story`.');

const reportSummarySchema = z.object({
  id: idSchema,
  kind: reportKindSchema,
  player: personSchema,
  partner: personSchema.nullable().describe('The other of a pair that is reported for cheating.'),
  textId: idSchema.describe('For cheating, it names no text.'),
  text: z.string().nullable().describe('Null for cheating, or if the table saw only parts of it.'),
  gameId: idSchema.nullable(),
  categories: z.array(reportCategorySchema),
  complaintCount: z.int(),
  status: reportStatusSchema,
  createdAt: timeSchema,
  closedAt: timeSchema.nullable(),
  closedBy: personSchema.nullable(),
});
export type ReportSummary = z.infer<typeof reportSummarySchema>;

export const reportQuerySchema = z.object({
  status: reportStatusSchema.optional(),
  about: z.enum(['text', 'cheating']).optional(),
  cursor: cursorSchema.optional(),
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;
export const reportListSchema = z.object({ reports: z.array(reportSummarySchema), next: nextSchema });
export type ReportList = z.infer<typeof reportListSchema>;
export const reportCountSchema = z.object({ open: z.int() });
export type ReportCount = z.infer<typeof reportCountSchema>;
export const reportChangeSchema = z.strictObject({ status: reportStatusSchema });
export type ReportChange = z.infer<typeof reportChangeSchema>;

const ownReportSchema = reportSummarySchema.pick({ id: true, kind: true, status: true, closedAt: true }).extend({
  players: z.array(personSchema).describe('Who was reported. Empty for a note of staff.'),
  category: reportCategorySchema,
  comment: z.string().nullable(),
  createdAt: timeSchema.describe('When the caller reported it.'),
});
export type OwnReport = z.infer<typeof ownReportSchema>;
export const ownReportQuerySchema = reportQuerySchema.pick({ cursor: true });
export const ownReportListSchema = z.object({ reports: z.array(ownReportSchema), next: nextSchema });
export type OwnReportList = z.infer<typeof ownReportListSchema>;

const contextLineSchema = z.object({
  id: idSchema,
  author: personSchema,
  textId: idSchema.nullable(),
  text: z.string().nullable(),
  signal: z.string().nullable(),
  topic: z.string().nullable().describe('What the text was an answer to.'),
  hidden: z.boolean(),
  gameId: idSchema,
  at: timeSchema,
});
export type ContextLine = z.infer<typeof contextLineSchema>;

export const reportDetailSchema = reportSummarySchema.extend({
  complaints: z.array(
    z.object({
      reporter: personSchema.nullable().describe('Null, as is the comment, if the report is about the caller.'),
      category: reportCategorySchema,
      comment: z.string().nullable(),
      games: z
        .array(z.object({ gameId: idSchema, code: z.string().nullable() }))
        .describe('For cheating: the games from which it was reported.'),
      at: timeSchema,
    }),
  ),
  stake: stakeSchema.nullable().describe('Set if the caller played in its game, or is playing against its subject.'),
  lines: z.array(contextLineSchema).describe('The reported text among those around it.'),
  table: z
    .object({
      title: z.string(),
      code: z.string(),
      status: z.string(),
      visibility: z.string(),
      round: z.int().nullable().describe('The round in which the text was shown.'),
      seats: z.array(personSchema.extend({ bot: z.boolean() })),
    })
    .nullable(),
});
export type ReportDetail = z.infer<typeof reportDetailSchema>;

const playerSummarySchema = personSchema.extend({
  username: z.string().nullable(),
  ownerId: idSchema.optional().describe('Only for a bot account: the player who made it.'),
  role: roleSchema,
  createdAt: timeSchema,
  banned: z.boolean(),
  muted: z.boolean(),
  barred: z.boolean().describe('From rated play.'),
});
export type PlayerSummary = z.infer<typeof playerSummarySchema>;

export const playerQuerySchema = z.object({
  q: typedText(64).optional().describe('An id, or part of a name or username.'),
  only: z.enum(['staff', 'banned', 'muted', 'barred']).optional(),
  cursor: cursorSchema.optional(),
});
export type PlayerQuery = z.infer<typeof playerQuerySchema>;
export const playerListSchema = z.object({ players: z.array(playerSummarySchema), next: nextSchema });
export type PlayerList = z.infer<typeof playerListSchema>;

export const playerRecordSchema = playerSummarySchema.extend({
  lastSeenAt: timeSchema.nullable(),
  totp: z.boolean().describe('Whether they have a second factor.'),
  owner: personSchema.nullable().describe('Of a bot account.'),
  bots: z.array(personSchema).describe('Their bot accounts.'),
  canSanction: z.boolean().describe('Whether the caller may act on this player.'),
  stake: stakeSchema.nullable().describe('Set while the caller is playing against them.'),
  sanctions: z.array(sanctionSchema).describe('The latest first.'),
  reports: z.array(reportSummarySchema).describe('The latest 20 about this player.'),
  complaints: z.object({ made: z.int(), dismissed: z.int() }).describe('What this player reported.'),
  chat: z.array(contextLineSchema).describe('Their latest 20 lines, the oldest first.'),
});
export type PlayerRecord = z.infer<typeof playerRecordSchema>;

export const roleChangeSchema = z.strictObject({ role: roleSchema });
export type RoleChange = z.infer<typeof roleChangeSchema>;

export const resetLinkSchema = z.object({
  token: z.string(),
  path: z.string().describe('The page that takes the token, below the address of the site.'),
  expiresAt: timeSchema,
});
export type ResetLink = z.infer<typeof resetLinkSchema>;
export const resetCheckSchema = z.strictObject({ token: z.string().max(128) });
export type ResetCheck = z.infer<typeof resetCheckSchema>;
export const resetRequestSchema = resetCheckSchema.extend({ password: passwordSchema });
export type ResetRequest = z.infer<typeof resetRequestSchema>;
export const resetAccountSchema = z.object({ username: z.string() });
export type ResetAccount = z.infer<typeof resetAccountSchema>;

export const staffLogQuerySchema = z.object({
  staffId: idSchema.optional(),
  action: z
    .string()
    .regex(/^[a-z-]{1,64}$/, 'Must be lower-case words joined by dashes')
    .optional(),
  player: typedText(64).optional().describe('An id, or part of a name or username.'),
  gameId: idSchema.optional(),
  caseId: idSchema.optional(),
  from: daySchema.optional().describe('At or after this time.'),
  to: daySchema.optional().describe('Before this time.'),
  cursor: z
    .string()
    .regex(/^\d{1,18}$/, 'Must be the `next` of an earlier page')
    .optional(),
});
export type StaffLogQuery = z.infer<typeof staffLogQuerySchema>;

const staffLogLineSchema = z.object({
  id: z.string(),
  at: timeSchema,
  staff: personSchema,
  action: z.string(),
  player: personSchema.nullable(),
  gameId: idSchema.nullable(),
  code: z.string().nullable().describe("That game's code."),
  caseId: idSchema.nullable(),
  note: z.string().nullable(),
  text: z.string().nullable().describe('The text that was hidden, if the table saw it, or the name that was replaced.'),
  newName: z.string().nullable(),
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
});
export type StaffLogLine = z.infer<typeof staffLogLineSchema>;
export const staffLogPageSchema = z.object({ entries: z.array(staffLogLineSchema), next: nextSchema });
export type StaffLogPage = z.infer<typeof staffLogPageSchema>;
export const staffLogFiltersSchema = z.object({ staff: z.array(personSchema), actions: z.array(z.string()) });
export type StaffLogFilters = z.infer<typeof staffLogFiltersSchema>;

const rowsSchema = z.array(z.record(z.string(), z.unknown()));
export const personalDataSchema = z
  .object({ format: z.literal(1), exportedAt: timeSchema, profile: z.record(z.string(), z.unknown()) })
  .catchall(rowsSchema)
  .describe('Besides these, a list for each kind of record: `sessions`, `texts`, `games`, `reports` and so on.');
export interface PersonalData {
  readonly format: 1;
  readonly exportedAt: string;
  readonly profile: object;
  readonly [section: string]: unknown;
}
