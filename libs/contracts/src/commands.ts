import { z } from 'zod';
import { codeSchema, idSchema, seatSchema, turnSchema } from './basics.js';
import { tableSettingsSchema } from './view.js';

const entropy = z
  .string()
  .max(256)
  .optional()
  .describe("Any random string, chosen after seeing the view's commitment. It goes into every draw.");

export const optionsInputSchema = z.record(z.string(), z.unknown()).describe("The game's options; see `GET /catalog`.");

export const tableChangeSchema = z.strictObject({
  options: optionsInputSchema.optional(),
  settings: tableSettingsSchema.partial().optional(),
});
export type TableChange = z.infer<typeof tableChangeSchema>;

/** The commands that every game takes. On the wire, each also carries an `id`. */
export const tableCommandSchemas = [
  z.strictObject({ type: z.literal('JoinGame'), code: codeSchema, entropy }),
  z.strictObject({ type: z.literal('RequestSeat'), code: codeSchema }),
  z.strictObject({ type: z.literal('WithdrawSeatRequest') }),
  z.strictObject({ type: z.literal('StartGame'), entropy }),
  z.strictObject({ type: z.literal('LeaveGame') }),
  z.strictObject({ type: z.literal('ReturnToSeat') }),
  tableChangeSchema.extend({ type: z.literal('ChangeOptions') }),
  z.strictObject({ type: z.literal('AddBot'), level: z.string().max(32).optional() }),
  z.strictObject({ type: z.literal('RemovePlayer'), playerId: idSchema }),
  z.strictObject({ type: z.literal('HandOverSeat'), seat: seatSchema, playerId: idSchema }),
  z.strictObject({ type: z.literal('ClaimHost') }),
  z.strictObject({ type: z.literal('PauseClock') }),
  z.strictObject({ type: z.literal('ResumeClock') }),
  z.strictObject({ type: z.literal('AddTime'), turn: turnSchema, seconds: z.int().min(1).max(300) }),
  z.strictObject({ type: z.literal('ExpireDecision'), turn: turnSchema }),
] as const;
export type TableCommand = z.infer<(typeof tableCommandSchemas)[number]>;

export const commandIdSchema = idSchema.describe('A UUID of your own. Sending it again succeeds and changes nothing.');
