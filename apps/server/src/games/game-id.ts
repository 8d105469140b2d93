import { idSchema } from '@bluffhouse/contracts';
import { Param } from '@nestjs/common';
import { gameNotFound } from './tables.js';

function toGameId(value: unknown): string {
  const id = idSchema.safeParse(value);
  if (!id.success) throw gameNotFound();
  return id.data;
}

/** The `:id` of a game's route. One that is no UUID names no game. */
export const GameId = (): ParameterDecorator => Param('id', { transform: toGameId });
