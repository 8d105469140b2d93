import { waitingFor } from '@bluffhouse/engine';
import type { DemoGames } from './demo-games.js';
import type { DemoTable } from './demo-tables.js';

/** The first is given games by the others. */
export const DEMO_THROWERS = ['Demo Cuckoo', 'Demo Wren', 'Demo Pipit'];
export const THROWN_GAMES = 16;
const TABLE: DemoTable = { game: 'liars-dice', options: { roundLimit: 1 }, seats: 2 };

/** In each game the loser claims that every die shows a 6. */
export async function throwGames(games: DemoGames, [winnerId = '', ...loserIds]: readonly string[]): Promise<void> {
  for (let game = 0; game < THROWN_GAMES; game++) {
    const loserId = loserIds[game % loserIds.length] ?? '';
    let table = await games.start(TABLE, [winnerId, loserId]);
    const move = async (playerId: string, type: string, fields = {}): Promise<void> => {
      table = await games.send(table, playerId, { type, turn: table.progress.turn, ...fields });
    };
    if (waitingFor(table).includes(0)) await move(winnerId, 'PlaceBid', { quantity: 1, face: 1 });
    await move(loserId, 'PlaceBid', { quantity: 10, face: 6 });
    await move(winnerId, 'CallBluff');
  }
}
