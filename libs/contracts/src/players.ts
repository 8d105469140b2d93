import { z } from 'zod';
import { idSchema } from './basics.js';
import { MAX_NAME_LENGTH } from './constants.js';
import { typedText } from './text.js';

export const nameSchema = typedText(MAX_NAME_LENGTH);

export const guestRequestSchema = z.strictObject({ name: nameSchema });
export type GuestRequest = z.infer<typeof guestRequestSchema>;

export const credentialsSchema = z.object({ playerId: idSchema, token: z.string() }).meta({ id: 'Credentials' });
export type Credentials = z.infer<typeof credentialsSchema>;

export const roleSchema = z.enum(['player', 'moderator', 'admin']);
export type Role = z.infer<typeof roleSchema>;

export const profileSchema = z
  .object({
    playerId: idSchema,
    name: z.string(),
    username: z.string().nullable().describe('Null for a guest.'),
    role: roleSchema,
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profileSchema>;
