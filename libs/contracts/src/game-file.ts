import { z } from 'zod';
import { idSchema } from './basics.js';

export const GAME_FILE_FORMAT = 'bluffhouse-game';
export const GAME_FILE_VERSION = 1;

const fields = z.record(z.string(), z.unknown());

export const gameFileSchema = z
  .object({
    format: z.literal(GAME_FILE_FORMAT),
    version: z.int().min(1),
    gameId: idSchema,
    events: z
      .array(z.object({ revision: z.int(), type: z.string(), data: fields, metadata: fields }))
      .min(1)
      .describe('As stored, with stand-ins for the ids of commands and of staff. They hold no name or typed text.'),
  })
  .meta({ id: 'GameFile' });
/** An ended game. Saved as JSON, it is what `bluffhouse verify` checks. */
export type GameFile = z.infer<typeof gameFileSchema>;
