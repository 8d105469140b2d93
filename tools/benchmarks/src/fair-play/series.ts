import { discountFor, EMPTY_TALLY, sharedHandsIn, tallyGame, type Tally } from '@bluffhouse/engine';
import { liarsDice, type OptionsInput } from '@bluffhouse/liars-dice';
import { idOf, playTable } from '../bots/match.js';
import { CHEATS, type Sitter } from './players.js';

/** The key of the pair in the cheats' seats. */
export const CHEATING_PAIR = CHEATS.map(idOf).join();

/** Plays game after game at one table, and yields the evidence on each of its pairs after every one. */
export function* playSeries(
  sitters: readonly Sitter[],
  options: OptionsInput,
  games: number,
  seed: string,
): Generator<ReadonlyMap<string, Tally>> {
  const tallies = new Map<string, Tally>();
  for (let game = 1; game <= games; game++) {
    const { events } = playTable(sitters.length, options, `${seed} ${game}`, (table, seat, random) => {
      const sitter = sitters[seat];
      if (!sitter) throw new Error(`Nobody has seat ${seat}.`);
      return sitter(table, seat, random);
    });
    for (const { playerIds, sides } of sharedHandsIn(events, () => liarsDice)) {
      const pair = playerIds.join();
      tallies.set(pair, tallyGame(tallies.get(pair) ?? EMPTY_TALLY, sides, discountFor(game, 0)));
    }
    yield tallies;
  }
}
