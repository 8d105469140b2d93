import { z } from 'zod';

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs to act on.'),
    detail: z.string().describe('For a player to read.'),
    retryAfterSeconds: z.int().optional(),
    requestId: z.string().optional().describe("On a 500: the id under which the server's log has the cause."),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });
export type Problem = z.infer<typeof problemSchema>;
