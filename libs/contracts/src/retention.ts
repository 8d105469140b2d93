import { z } from 'zod';
import { timeSchema } from './basics.js';
import { MAX_RETENTION_DAYS } from './constants.js';

const error = `Must be a whole number of days from 1 to ${MAX_RETENTION_DAYS}`;
const days = z.int({ error }).min(1, error).max(MAX_RETENTION_DAYS, error).nullable();

const PERIODS = {
  chatDays: days.describe('After a line was sent.'),
  idleGuestDays: days.describe('After a guest was last seen.'),
  endedSessionDays: days.describe('After a session ran out. One that is signed out is deleted at once.'),
  unusedTextDays: days.describe('After a text was typed, if no game, case, report or sanction names it.'),
};

export const retentionPeriodsSchema = z.object(PERIODS).describe('Null keeps things for good.');
export type RetentionPeriods = z.infer<typeof retentionPeriodsSchema>;

export const setRetentionRequestSchema = z.strictObject(PERIODS).partial();
export type SetRetentionRequest = z.infer<typeof setRetentionRequestSchema>;

export const deletedSchema = z.object({ chatLines: z.int(), guests: z.int(), sessions: z.int(), texts: z.int() });
export type Deleted = z.infer<typeof deletedSchema>;

export const retentionSchema = z
  .object({
    periods: retentionPeriodsSchema,
    lastSweep: z.object({ at: timeSchema, deleted: deletedSchema }).nullable().describe('The last to delete anything.'),
  })
  .meta({ id: 'Retention' });
export type Retention = z.infer<typeof retentionSchema>;

export const sweepResultSchema = z.object({
  deleted: deletedSchema,
  complete: z.boolean().describe('False if it ran out of time. The hourly sweep does the rest.'),
});
export type SweepResult = z.infer<typeof sweepResultSchema>;
