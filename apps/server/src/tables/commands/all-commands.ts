import type { GameId } from '@bluffhouse/catalog';
import type { Command as Payload, Game } from '@bluffhouse/engine';
import type { Type } from '@nestjs/common';
import type { CommandSource } from '../context.js';
import { ANY_GAME } from './any-game.js';
import { INTERNAL } from './internal.js';
import { LIARS_DICE } from './liars-dice.js';
import { PANTS_ON_FIRE } from './pants-on-fire.js';
import type { RunTableCommand } from './run-table-command.js';

interface CommandGroup {
  readonly classes: Readonly<Record<string, Type<RunTableCommand>>>;
  readonly handlers: readonly Type[];
}

/** One line for each game. */
const MOVES: Readonly<Record<GameId, CommandGroup>> = {
  'liars-dice': LIARS_DICE,
  'pants-on-fire': PANTS_ON_FIRE,
};

const GROUPS: readonly CommandGroup[] = [ANY_GAME, INTERNAL, ...Object.values(MOVES)];
const CLASSES = new Map(GROUPS.flatMap(({ classes }) => Object.entries(classes)));

export const TABLE_COMMAND_TYPES = [...CLASSES.keys()];
export const TABLE_COMMAND_HANDLERS = GROUPS.flatMap(({ handlers }) => handlers);

/** The bus's command for a payload whose type is not known beforehand. `game` tells apart two games' moves of one name. */
export function commandFor(gameId: string, source: CommandSource, payload: Payload, game?: Game): RunTableCommand {
  const Class = (game && MOVES[game.id as GameId].classes[payload.type]) ?? CLASSES.get(payload.type);
  if (!Class) throw new Error(`There is no class for the command ${payload.type}.`);
  return new Class(gameId, source, payload);
}
