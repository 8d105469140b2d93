import type { Table } from '@bluffhouse/engine';
import type { DemoTable } from './demo-tables.js';

export const DEMO_CHEATS = ['Demo Weasel', 'Demo Stoat'];
/** The cheats take the first two seats. The dice are real, so there are many more games than a flag usually takes. */
export const CHEATS_TABLE: DemoTable = { game: 'liars-dice', options: {}, seats: 3 };
export const CHEATS_GAMES = 8;

/** The table as a cheat sees it: with the partner's dice among their own. */
export function withPartnersDice(table: Table, seat: number): Table {
  const { hands, bids } = table.state as { hands: number[][]; bids: unknown[] };
  const isVictimOut = hands.slice(DEMO_CHEATS.length).flat().length === 0;
  // Two who are left alone and see all the dice would call spot on, rightly, for ever.
  if (seat >= DEMO_CHEATS.length || (isVictimOut && bids.length > 0)) return table;
  const both = hands.slice(0, DEMO_CHEATS.length).flat();
  const seen = hands.map((hand, each) => (each === seat ? both : each < DEMO_CHEATS.length ? [] : hand));
  return { ...table, state: { ...table.state, hands: seen, dice: seen.map((hand) => hand.length) } };
}
