import { z } from 'zod';

const fieldErrorSchema = z.object({
  path: z.string().describe('The field, such as `name` or `stories.0.text`. Empty for the input as a whole.'),
  message: z.string().describe('For a player to read beside the field.'),
});
export type FieldError = z.infer<typeof fieldErrorSchema>;

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs to act on.'),
    detail: z.string().describe('For a player to read.'),
    errors: z.array(fieldErrorSchema).optional().describe('The fields at fault, where any are: the first 20.'),
    retryAfterSeconds: z.int().optional(),
    requestId: z.string().optional().describe("On a 500: the id under which the server's log has the cause."),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });
export type Problem = z.infer<typeof problemSchema>;
