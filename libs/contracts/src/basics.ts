import { z } from 'zod';
import { MAX_SEATS, tidyCode } from './constants.js';

export const idSchema = z.guid('Must be a UUID').toLowerCase();
export const timeSchema = z.iso.datetime();
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const turnSchema = z.int().min(0).describe('The `turn` of the view that this move answers.');
export const revisionSchema = z.int().min(-1).max(2_000_000_000);
export const personSchema = z.object({ playerId: idSchema, name: z.string() });

/** A place in a list that is ordered by time and id. */
export const cursorSchema = z
  .string()
  .regex(/^\d{1,14}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, 'Must be the `next` of an earlier page');

/** A place in a list that is ordered by a serial number. */
export const sequenceCursorSchema = z.string().regex(/^\d{1,18}$/, 'Must be the `next` of an earlier page');

const MAX_CLOCK_SECONDS = 1500;
export const clockSecondsSchema = z
  .int()
  .min(0)
  .max(MAX_CLOCK_SECONDS)
  .refine((seconds) => seconds !== 1, 'Must be 2 or more, or 0 for no clock');

export const codeSchema = z
  .string()
  .max(64)
  .overwrite(tidyCode)
  .describe('Letter case, spaces and dashes are ignored.');
