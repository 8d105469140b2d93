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

/** A request that is turned down on purpose. It reaches the sender as a problem document, so it holds no secret. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(detail);
  }
}

export const malformed = (code: string, detail: string): Refusal => new Refusal(400, code, detail);
export const forbidden = (code: string, detail: string): Refusal => new Refusal(403, code, detail);
export const notFound = (code: string, detail: string): Refusal => new Refusal(404, code, detail);
export const againstRules = (code: string, detail: string): Refusal => new Refusal(409, code, detail);
