import {
  commandIdSchema,
  malformed,
  parseInput,
  quote,
  tableCommandSchemas,
  tableViewSchema,
} from '@bluffhouse/contracts';
import type { Command, FindGame, Game } from '@bluffhouse/engine';
import { z } from 'zod';
import { GAMES } from './games.js';

export const ALL_GAMES: readonly Game[] = Object.values(GAMES);

export const findGame: FindGame = (id) => {
  const game = ALL_GAMES.find((each) => each.id === id);
  if (game) return game;
  const known = ALL_GAMES.map((each) => each.id).join(', ');
  throw malformed('unknown-game', `There is no game called ${quote(id)}. Choose from: ${known}.`);
};

const commandSchemas = new Map<string, z.ZodType<{ id: string; type: string }>>();
for (const schema of [...tableCommandSchemas, ...ALL_GAMES.flatMap((game) => game.schemas.moves)]) {
  const type = schema.shape.type.value;
  if (commandSchemas.has(type)) throw new Error(`Two commands are called ${type}.`);
  const general: z.ZodObject<{ type: z.ZodLiteral<string> }> = schema;
  commandSchemas.set(type, general.extend({ id: commandIdSchema }).meta({ id: type }));
}

export const PLAYER_COMMAND_TYPES: readonly string[] = [...commandSchemas.keys()];

export const commandSchema = z.union([...commandSchemas.values()]).meta({ id: 'Command' });

export const viewSchema = z
  .union(
    ALL_GAMES.map(({ id, schemas }) =>
      tableViewSchema.extend({
        game: z.literal(id),
        options: schemas.optionsView,
        state: schemas.stateView.nullable().describe('Null before the start.'),
      }),
    ),
  )
  .meta({ id: 'View' });

const typed = z.object({ type: z.string() });

/** Reads a player's command, or refuses it with a 400 that names the cause. */
export function parseCommand(input: unknown): { id: string; command: Command } {
  const { type } = parseInput(typed, input);
  const schema = commandSchemas.get(type);
  if (!schema) throw malformed('unknown-command', `There is no command called ${quote(type)}.`);
  const { id, ...command } = parseInput(schema, input);
  return { id, command };
}
