import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';
import { MAX_CHAT_LENGTH } from './constants.js';
import { typedText } from './text.js';

export const presenceSchema = z
  .object({
    connected: z.array(idSchema).describe('The seated players who have the table open.'),
    spectators: z.array(z.object({ playerId: idSchema, name: z.string() })).describe('The first 50.'),
    spectatorCount: z.int(),
  })
  .meta({ id: 'Presence' });
export type Presence = z.infer<typeof presenceSchema>;

export const signalSchema = z.enum(['thumbs-up', 'thumbs-down', 'clap', 'wave', 'fingers-crossed', 'shrug', 'hurry']);
export type Signal = z.infer<typeof signalSchema>;

export const chatRequestSchema = z
  .strictObject({
    id: idSchema.optional().describe('A UUID of your own. Sending it again adds no second message.'),
    text: typedText(MAX_CHAT_LENGTH).optional(),
    signal: signalSchema.optional(),
  })
  .refine(({ text, signal }) => (text === undefined) !== (signal === undefined), 'Send either a text or a signal');
export type ChatRequest = z.infer<typeof chatRequestSchema>;

export const chatMessageSchema = z
  .object({
    id: idSchema,
    playerId: idSchema,
    name: z.string(),
    at: timeSchema,
    text: z.string().nullable(),
    signal: signalSchema.nullable(),
  })
  .meta({ id: 'ChatMessage' });
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const chatHistorySchema = z.object({ messages: z.array(chatMessageSchema) });
export type ChatHistory = z.infer<typeof chatHistorySchema>;

export const muteListSchema = z.object({
  muted: z.array(idSchema),
  players: z.array(personSchema).describe('The same, by name.'),
});
export type MuteList = z.infer<typeof muteListSchema>;
