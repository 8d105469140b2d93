import { z } from 'zod';

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs to act on.'),
    detail: z.string().describe('For a player to read.'),
    retryAfterSeconds: z.int().optional(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });
export type Problem = z.infer<typeof problemSchema>;
