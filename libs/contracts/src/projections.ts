import { z } from 'zod';

export const projectionFailureSchema = z.object({
  stream: z.string(),
  revision: z.int(),
  type: z.string(),
  error: z.string(),
});
export type ProjectionFailure = z.infer<typeof projectionFailureSchema>;

export const projectionStatusSchema = z
  .object({
    name: z.string(),
    version: z.int(),
    state: z.enum(['running', 'catching-up', 'stopped']),
    applied: z.int().describe('How many events are in the read model.'),
    lag: z.object({
      ms: z.int().describe('The age of the oldest event that is not in the read model yet.'),
      events: z.int(),
      exact: z.boolean().describe('If false, `events` is a lower bound.'),
    }),
    progress: z.number().nullable().describe('From 0 to 1, or null while the length of the log is unknown.'),
    failure: projectionFailureSchema.nullable().describe('The event at which it has stopped.'),
  })
  .meta({ id: 'ProjectionStatus' });
export type ProjectionStatus = z.infer<typeof projectionStatusSchema>;

export const projectionListSchema = z.object({ projections: z.array(projectionStatusSchema) });
export type ProjectionList = z.infer<typeof projectionListSchema>;
