import { z } from 'zod';
import { idSchema, timeSchema } from './basics.js';
import { attemptSchema, passwordSchema, secondFactorSchema } from './players.js';

const MAX_ADDRESS_LENGTH = 2000;
const MAX_RESPONSE_LENGTH = 16_000;

export const proofSchema = z.strictObject({
  password: attemptSchema
    .optional()
    .describe('The current one. An account that has none must have signed in within the last few minutes.'),
  code: secondFactorSchema.optional(),
});
/** What a change to the ways into an account asks for, so that an open session alone cannot make one. */
export type Proof = z.infer<typeof proofSchema>;

export const firstPasswordSchema = z.strictObject({ newPassword: passwordSchema, code: proofSchema.shape.code });
export type FirstPassword = z.infer<typeof firstPasswordSchema>;

export const signInMethodsSchema = z.object({
  password: z.boolean(),
  totp: z.boolean(),
  totpRequired: z.boolean().describe("Whether the caller's role counts only while `totp` is on."),
  recoveryCodes: z.int().describe('How many are unused.'),
  identity: z.object({ issuer: z.string(), linkedAt: timeSchema, givesRole: z.boolean() }).nullable(),
});
export type SignInMethods = z.infer<typeof signInMethodsSchema>;

export const totpSetupSchema = z.object({
  secret: z.string().describe('In base 32, for typing into an app.'),
  uri: z.string().describe('An `otpauth://` address, for a QR code.'),
});
export type TotpSetup = z.infer<typeof totpSetupSchema>;

export const totpConfirmationSchema = z.strictObject({ code: secondFactorSchema.describe('From the new app.') });
export type TotpConfirmation = z.infer<typeof totpConfirmationSchema>;

export const recoveryCodesSchema = z.object({
  codes: z.array(z.string()).describe('Given only this once. Earlier codes no longer work.'),
});
export type RecoveryCodes = z.infer<typeof recoveryCodesSchema>;

export const recoveryRequestSchema = z.strictObject({
  username: attemptSchema,
  recoveryCode: attemptSchema.describe('Letter case, spaces and dashes are ignored.'),
  newPassword: passwordSchema,
});
export type RecoveryRequest = z.infer<typeof recoveryRequestSchema>;

export const oidcStartSchema = z.strictObject({
  next: z
    .string()
    .max(MAX_ADDRESS_LENGTH)
    .regex(/^\/[!-~]*$/, 'Must be a path on this site')
    .optional()
    .describe('Given back at the end, for the page to go on to.'),
});
export type OidcStart = z.infer<typeof oidcStartSchema>;

export const oidcRedirectSchema = z.object({ url: z.string().describe("The provider's page, for the browser.") });
export type OidcRedirect = z.infer<typeof oidcRedirectSchema>;

export const oidcFinishSchema = z.strictObject({
  response: z.string().max(MAX_RESPONSE_LENGTH).describe('The query with which the provider sent the browser back.'),
  code: secondFactorSchema.optional(),
  leaveGuest: z.boolean().optional().describe("Goes on although the browser's guest will be left behind."),
});
export type OidcFinish = z.infer<typeof oidcFinishSchema>;

export const oidcResultSchema = z.object({
  outcome: z.enum(['signed-in', 'signed-up', 'linked']),
  playerId: idSchema,
  token: z.string().nullable().describe('Null after a link, which keeps the session.'),
  next: z.string(),
});
export type OidcResult = z.infer<typeof oidcResultSchema>;
