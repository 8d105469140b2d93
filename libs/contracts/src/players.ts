import { z } from 'zod';
import { idSchema, timeSchema } from './basics.js';
import {
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MAX_USERNAME_LENGTH,
  MIN_PASSWORD_LENGTH,
  MIN_USERNAME_LENGTH,
} from './constants.js';
import { typedText } from './text.js';

export const nameSchema = typedText(MAX_NAME_LENGTH);

export const usernameSchema = z
  .string()
  .trim()
  .min(MIN_USERNAME_LENGTH, `Must be at least ${MIN_USERNAME_LENGTH} characters`)
  .max(MAX_USERNAME_LENGTH, `Must be at most ${MAX_USERNAME_LENGTH} characters`)
  .regex(/^[\w.-]*$/, 'May hold only the letters a to z, digits, dots, dashes and underscores')
  .toLowerCase()
  .describe('Letter case is ignored.');

export const attemptSchema = z.string().max(MAX_PASSWORD_LENGTH, `Must be at most ${MAX_PASSWORD_LENGTH} characters`);
export const passwordSchema = attemptSchema.min(
  MIN_PASSWORD_LENGTH,
  `Must be at least ${MIN_PASSWORD_LENGTH} characters`,
);

export const secondFactorSchema = attemptSchema.describe(
  'Needed if the account has a second factor: six digits from its app, or a recovery code.',
);

export const roleSchema = z.enum(['player', 'moderator', 'admin']);
export type Role = z.infer<typeof roleSchema>;

export const guestRequestSchema = z.strictObject({ name: nameSchema });
export type GuestRequest = z.infer<typeof guestRequestSchema>;

export const renameRequestSchema = z.strictObject({ name: nameSchema });
export type RenameRequest = z.infer<typeof renameRequestSchema>;

/** Any username is well formed here, so that an impossible one is answered like an unknown one. */
export const signInRequestSchema = z.strictObject({
  username: attemptSchema,
  password: attemptSchema,
  code: secondFactorSchema.optional(),
});
export type SignInRequest = z.infer<typeof signInRequestSchema>;

export const upgradeRequestSchema = z.strictObject({ username: usernameSchema, password: passwordSchema });
export type UpgradeRequest = z.infer<typeof upgradeRequestSchema>;

export const signUpRequestSchema = upgradeRequestSchema.extend({
  name: nameSchema.optional().describe('What other players see. The default is the username.'),
});
export type SignUpRequest = z.infer<typeof signUpRequestSchema>;

export const newAccountRequestSchema = signUpRequestSchema.extend({ role: roleSchema.optional() });
export type NewAccountRequest = z.infer<typeof newAccountRequestSchema>;

export const passwordChangeSchema = z.strictObject({ currentPassword: attemptSchema, newPassword: passwordSchema });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const credentialsSchema = z.object({ playerId: idSchema, token: z.string() }).meta({ id: 'Credentials' });
export type Credentials = z.infer<typeof credentialsSchema>;

export const profileSchema = z
  .object({
    playerId: idSchema,
    name: z.string(),
    username: z.string().nullable().describe('Null for a guest, and for a bot account.'),
    role: roleSchema,
    ownerId: idSchema.optional().describe('Only for a bot account: the player who made it.'),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profileSchema>;

export const sessionSummarySchema = z
  .object({
    id: idSchema,
    device: z.string().describe('Such as "Firefox on Android".'),
    createdAt: timeSchema,
    lastUsedAt: timeSchema.describe('Right to within a few minutes.'),
    current: z.boolean().describe('Whether this request was made with it.'),
  })
  .meta({ id: 'Session' });
export type SessionSummary = z.infer<typeof sessionSummarySchema>;

export const sessionListSchema = z.object({ sessions: z.array(sessionSummarySchema) });
export type SessionList = z.infer<typeof sessionListSchema>;
