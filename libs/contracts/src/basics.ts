import { z } from 'zod';

export const API_PREFIX = '/api/v1';
export const MAX_SEATS = 8;

/** The most that one request body or WebSocket frame may hold. */
export const MAX_MESSAGE_BYTES = 128 * 1024;
/** The most for a request that may carry a file, such as a deck of topics. */
export const MAX_UPLOAD_BYTES = 4 * 1024 * 1024;

export const idSchema = z.guid('Must be a UUID').toLowerCase();
export const timeSchema = z.iso.datetime();
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const turnSchema = z.int().min(0).describe('The `turn` of the view that this move answers.');
export const revisionSchema = z.int().min(-1).max(2_000_000_000);

const MAX_CLOCK_SECONDS = 1500;
export const clockSecondsSchema = z
  .int()
  .min(0)
  .max(MAX_CLOCK_SECONDS)
  .refine((seconds) => seconds !== 1, 'Must be 2 or more, or 0 for no clock');

/** No 0, O, 1, I or L: codes are read aloud and copied from screens. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;
export const tidyCode = (code: string): string => code.replace(/[\s-]/g, '').toUpperCase();
export const codeSchema = z
  .string()
  .max(64)
  .overwrite(tidyCode)
  .describe('Letter case, spaces and dashes are ignored.');

export const siteSchema = z.object({
  publicUrl: z.string().nullable().describe('The address for links and QR codes; null means the one in use.'),
});
export type Site = z.infer<typeof siteSchema>;
