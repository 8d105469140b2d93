import { z } from 'zod';
import { idSchema, sequenceCursorSchema, timeSchema } from './basics.js';
import { FEED_TYPES } from './feed-types.js';
import { quote } from './parse.js';

const MAX_URL_LENGTH = 2000;
const A_URL = 'Must be a whole address that begins with https:// or http://';

const urlSchema = z
  .string()
  .trim()
  .max(MAX_URL_LENGTH)
  .regex(/^https?:\/\/[^\s\p{C}/][^\s\p{C}]*$/iu, { error: A_URL, abort: true })
  .check(z.url(A_URL));

const typesSchema = z
  .array(
    z.enum(FEED_TYPES, {
      error: ({ input }) =>
        `There is no type called ${quote(typeof input === 'string' ? input : JSON.stringify(input))}. Choose from: ${FEED_TYPES.join(', ')}`,
    }),
  )
  .min(1, 'Choose at least one type')
  .max(100)
  .nullable()
  .describe('Null stands for all, those of later releases too.');

export const webhookFormatSchema = z
  .enum(['standard', 'discord', 'slack'])
  .describe('`standard` sends the item itself, and the others a message about it.');
export type WebhookFormat = z.infer<typeof webhookFormatSchema>;

export const newWebhookSchema = z.strictObject({
  url: urlSchema,
  types: typesSchema.default(null),
  format: webhookFormatSchema.default('standard'),
});
export type NewWebhook = z.infer<typeof newWebhookSchema>;
export type NewWebhookInput = z.input<typeof newWebhookSchema>;

export const webhookChangeSchema = z
  .strictObject({ url: urlSchema, types: typesSchema, format: webhookFormatSchema, paused: z.boolean() })
  .partial();
export type WebhookChange = z.infer<typeof webhookChangeSchema>;

export const webhookSecretSchema = z.object({
  id: idSchema,
  secret: z.string().describe('For checking signatures. It is served only this once.'),
});
export type WebhookSecret = z.infer<typeof webhookSecretSchema>;

export const webhookSchema = z
  .object({
    id: idSchema,
    url: z.string(),
    types: typesSchema,
    format: webhookFormatSchema,
    createdAt: timeSchema,
    paused: z.boolean().describe('By an admin, or because its receiver answered 410. Items wait meanwhile.'),
    failingSince: timeSchema.nullable().describe('The first failure since the last success.'),
    waiting: z.int().describe('Deliveries that are yet to be tried, or tried again.'),
    failed: z.int().describe('Deliveries that were given up.'),
  })
  .meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof webhookSchema>;

export const webhookListSchema = z.object({ webhooks: z.array(webhookSchema) });
export type WebhookList = z.infer<typeof webhookListSchema>;

const deliveryStatusSchema = z.enum(['waiting', 'delivered', 'failed']);

const deliveryFailureSchema = z.enum([
  'status',
  'redirect',
  'timeout',
  'private-address',
  'unknown-host',
  'tls',
  'connection',
]);
export type DeliveryFailure = z.infer<typeof deliveryFailureSchema>;

export const deliverySchema = z
  .object({
    id: idSchema,
    itemId: idSchema.nullable().describe('Null for a test.'),
    type: z.string(),
    status: deliveryStatusSchema,
    createdAt: timeSchema,
    attempts: z.int(),
    attemptedAt: timeSchema.nullable(),
    answer: z.int().nullable().describe('The HTTP status of the last attempt, if it got one.'),
    failure: deliveryFailureSchema.nullable().describe('Why the last attempt failed.'),
    dueAt: timeSchema.nullable().describe('The earliest time of the next attempt.'),
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveryQuerySchema = z.object({
  status: deliveryStatusSchema.optional(),
  cursor: sequenceCursorSchema.optional(),
});
export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

export const deliveryListSchema = z.object({
  deliveries: z.array(deliverySchema).describe('The latest first.'),
  next: z.string().nullable().describe('The `cursor` of the following page; null on the last.'),
});
export type DeliveryList = z.infer<typeof deliveryListSchema>;
