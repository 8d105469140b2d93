import { z } from 'zod';
import { idSchema } from './basics.js';

export const enterQueueSchema = z.strictObject({ game: z.string().max(64) });
export type EnterQueueRequest = z.infer<typeof enterQueueSchema>;

const atTable = { game: z.string(), gameId: idSchema };

export const queueStateSchema = z
  .discriminatedUnion('status', [
    z.object({
      status: z.literal('idle'),
      reason: z
        .enum(['missed', 'lapsed', 'barred'])
        .nullable()
        .describe('Why a recent wait ended: the caller did not accept a game, stopped asking, or was barred.'),
      restSeconds: z.int().describe('Until the caller may enter again, after games that they missed or declined.'),
    }),
    z.object({
      status: z.literal('waiting'),
      game: z.string(),
      waitedSeconds: z.int(),
      rating: z.int(),
      range: z.int().nullable().describe("How far an opponent's rating may be from the caller's. Null: any."),
      others: z.int().describe('How many others are waiting for this game.'),
      requeued: z.boolean().describe('An opponent did not accept, and the caller has their place back.'),
    }),
    z.object({ status: z.literal('matched'), ...atTable }).describe('Send `JoinGame` to the table to accept.'),
    z.object({ status: z.literal('playing'), ...atTable }),
  ])
  .meta({ id: 'QueueState' });
export type QueueState = z.infer<typeof queueStateSchema>;
