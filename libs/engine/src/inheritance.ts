import type { Inheritance } from './game.js';
import { seatOf, type Table } from './table.js';

export function inheritanceOf(table: Table): Inheritance<unknown> {
  const { game, seats, previous } = table;
  const carry = previous?.carries[game.id];
  return {
    playerIds: seats.map((seat) => seat.playerId),
    champion: seatOf(table, previous?.championId ?? null),
    carried: carry === undefined ? null : { carry, fromLastGame: previous?.game === game.id },
  };
}
