import type { TableCommand, View } from '@bluffhouse/contracts';
import type { Game } from '@bluffhouse/engine';
import type { GAMES } from './games.js';

export type GameId = keyof typeof GAMES;

type TypesOf<Id extends GameId> = (typeof GAMES)[Id] extends Game<infer Types> ? Types : never;

export type OptionsInput<Id extends GameId = GameId> = { [Each in Id]: TypesOf<Each>['optionsInput'] }[Id];

/** A view of one of the given games; `game` tells which. */
export type GameView<Id extends GameId = GameId> = {
  [Each in Id]: View<Each, TypesOf<Each>['optionsView'], TypesOf<Each>['stateView']>;
}[Id];

export type MoveOf<Id extends GameId> = { [Each in Id]: TypesOf<Each>['move'] }[Id];

/** Anything that a player may send to a table, without its `id`. */
export type PlayerCommand = TableCommand | MoveOf<GameId>;
