import { z } from 'zod';
import { idSchema, personSchema, timeSchema } from './basics.js';

export const invitedTableSchema = z.object({ gameId: idSchema, game: z.string(), code: z.string() });
export type InvitedTable = z.infer<typeof invitedTableSchema>;

export const recentTablemateSchema = personSchema
  .extend({
    game: z.string().describe('What you last played together.'),
    lastPlayedAt: timeSchema,
    online: z.boolean().describe('They have the site open, and let that be seen.'),
    takesInvitations: z.boolean(),
    invitation: invitedTableSchema
      .extend({ itemId: idSchema.describe('Its item in your inbox.') })
      .nullable()
      .describe('Theirs to you, while they are in that lobby and it has a seat for you.'),
  })
  .meta({ id: 'RecentTablemate' });
export type RecentTablemate = z.infer<typeof recentTablemateSchema>;

export const tablemateListSchema = z.object({
  tablemates: z.array(recentTablemateSchema).describe('Who invites you, then who is online, then the latest.'),
});
export type TablemateList = z.infer<typeof tablemateListSchema>;

export const invitationRequestSchema = z.strictObject({ playerId: idSchema });
export type InvitationRequest = z.infer<typeof invitationRequestSchema>;

export const contactSettingsSchema = z.strictObject({
  invitations: z.boolean().describe('Recent tablemates may invite you.'),
  seenOnline: z.boolean().describe('They see when you are online. Until you choose, only if your page is not hidden.'),
});
export type ContactSettings = z.infer<typeof contactSettingsSchema>;

export const contactChangeSchema = contactSettingsSchema.partial();
export type ContactChange = z.infer<typeof contactChangeSchema>;
