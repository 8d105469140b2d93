import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';
import { KEY_SCOPES, MAX_KEY_NAME_LENGTH } from './constants.js';
import { quote } from './parse.js';
import { nameSchema } from './players.js';
import { typedText } from './text.js';

export const scopeSchema = z.enum(KEY_SCOPES, {
  error: ({ input }) =>
    `${typeof input === 'string' ? quote(input) : 'That'} is no scope. The scopes are ${KEY_SCOPES.join(', ')}`,
});
export type Scope = z.infer<typeof scopeSchema>;

export const newApiKeyRequestSchema = z.strictObject({
  name: typedText(MAX_KEY_NAME_LENGTH),
  scopes: z.array(scopeSchema).min(1, 'Must name at least one scope'),
});
export type NewApiKeyRequest = z.infer<typeof newApiKeyRequestSchema>;

const keySchema = z.string().describe('A bearer token. It is given only this once.');
const lastUseSchema = timeSchema.describe('Right to within a few minutes.');

export const newApiKeySchema = z.object({ id: idSchema, key: keySchema });
export type NewApiKey = z.infer<typeof newApiKeySchema>;

export const apiKeySchema = z
  .object({
    id: idSchema,
    name: z.string(),
    scopes: z.array(scopeSchema),
    madeBy: personSchema.nullable().describe('Null once that admin is erased.'),
    createdAt: timeSchema,
    lastUsedAt: lastUseSchema.nullable(),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof apiKeySchema>;

export const apiKeyListSchema = z.object({ keys: z.array(apiKeySchema) });
export type ApiKeyList = z.infer<typeof apiKeyListSchema>;

export const newBotRequestSchema = z.strictObject({ name: nameSchema });
export type NewBotRequest = z.infer<typeof newBotRequestSchema>;

export const botKeySchema = z.object({ playerId: idSchema, key: keySchema });
export type BotKey = z.infer<typeof botKeySchema>;

export const botAccountSchema = z
  .object({
    playerId: idSchema,
    name: z.string().describe('As everyone is shown it, with "(bot)".'),
    createdAt: timeSchema,
    key: z.object({ createdAt: timeSchema, lastUsedAt: lastUseSchema }).nullable().describe('Null once revoked.'),
  })
  .meta({ id: 'BotAccount' });
export type BotAccount = z.infer<typeof botAccountSchema>;

export const botListSchema = z.object({ bots: z.array(botAccountSchema) });
export type BotList = z.infer<typeof botListSchema>;
