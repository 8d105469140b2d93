import { z } from 'zod';
import { idSchema, timeSchema } from './basics.js';
import { MAX_NOTICE_LENGTH } from './constants.js';
import { typedText } from './text.js';

export const siteNoticeSchema = z
  .object({
    id: idSchema.describe('New with each change, so that a notice that was dismissed shows again.'),
    text: z.string(),
    endsAt: timeSchema.nullable().describe('When it goes by itself.'),
  })
  .meta({ id: 'SiteNotice' });
export type SiteNotice = z.infer<typeof siteNoticeSchema>;

export const currentNoticeSchema = z.object({ notice: siteNoticeSchema.nullable() });
export type CurrentNotice = z.infer<typeof currentNoticeSchema>;

export const setNoticeRequestSchema = z.strictObject({
  text: typedText(MAX_NOTICE_LENGTH),
  endsAt: z.iso
    .datetime({ offset: true, error: 'Must be a time with its zone, such as 2030-01-31T18:00:00Z' })
    .refine((time) => new Date(time).getUTCFullYear() < 10_000, 'Must be before the year 10000')
    .nullish()
    .describe('Without one, it stays until it is taken down.'),
});
export type SetNoticeRequest = z.infer<typeof setNoticeRequestSchema>;
