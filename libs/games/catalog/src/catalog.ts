import { malformed, quote, tableViewSchema } from '@bluffhouse/contracts';
import type { Command, FindGame, Game } from '@bluffhouse/engine';
import { z } from 'zod';
import { CommandSchemas } from './command-schemas.js';
import { GAMES } from './games.js';

export const ALL_GAMES: readonly Game[] = Object.values(GAMES);

export const findGame: FindGame = (id) => {
  const game = ALL_GAMES.find((each) => each.id === id);
  if (game) return game;
  const known = ALL_GAMES.map((each) => each.id).join(', ');
  throw malformed('unknown-game', `There is no game called ${quote(id)}. Choose from: ${known}.`);
};

const commands = new CommandSchemas(ALL_GAMES);

export const PLAYER_COMMAND_TYPES: readonly string[] = commands.types;

export const commandSchema = z.union(commands.all).meta({ id: 'Command' });

export const isMoveOfSeveralGames = (input: unknown): boolean => commands.isMoveOfSeveralGames(input);

export const parseCommand = (input: unknown, game?: Game): { id: string; command: Command } =>
  commands.parse(input, game);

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
