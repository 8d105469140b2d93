import type { Table } from '@bluffhouse/engine';
import { chanceBidHolds, type DiceMove } from '@bluffhouse/liars-dice';
import { bot, stateOf, viewOf, type DiceView, type Player } from '../bots/match.js';
import { STYLES } from '../bots/styles.js';

export type Sitter = (table: Table, seat: number, random: () => number) => DiceMove;

/** The cheats of a table sit here. */
export const CHEATS: readonly number[] = [0, 1];
const SAFE = 0.8;

const honest =
  (player: Player): Sitter =>
  (table, seat, random) =>
    player(viewOf(table, seat), random);

/** The scripted styles creep up from one die. Opening as high as is safe names the same face in far fewer moves. */
const brisk =
  (player: Player): Player =>
  (view, random) => {
    const move = player(view, random);
    if (move.type !== 'PlaceBid' || view.state.bid) return move;
    let { quantity } = move;
    while (chanceBidHolds(view, { quantity: quantity + 1, face: move.face }) >= SAFE) quantity++;
    return { ...move, quantity };
  };

/** Opens with the face that the last round's showdown had most of, as if dice had a memory. */
const superstitious: Player = (view, random) => {
  const shown = view.state.lastReveal?.hands.flat() ?? [];
  const timesShown = (face: number): number => shown.filter((die) => die === face).length;
  const [face = 6] = [...shown].sort((a, b) => timesShown(b) - timesShown(a));
  return view.state.bid ? bot('casual')(view, random) : { type: 'PlaceBid', turn: view.turn, quantity: 1, face };
};

export const BELIEVERS: readonly Sitter[] = [
  bot('sharp'),
  brisk(STYLES['believes bids']),
  brisk(STYLES['believes bids, bluffs 1 in 4']),
].map(honest);

export const HONEST: readonly Sitter[] = [
  bot('sharp'),
  bot('casual'),
  ...[superstitious, ...Object.values(STYLES)].map(brisk),
].map(honest);

/** The view with the partner's dice among one's own. It is true to the table without straights or doubles. */
function pooled(view: DiceView, table: Table): DiceView {
  const { hands } = stateOf(table);
  const hand = CHEATS.flatMap((seat) => hands[seat] ?? []);
  const dice = view.state.dice.map((count, seat) =>
    seat === view.you ? hand.length : CHEATS.includes(seat) ? 0 : count,
  );
  return { ...view, state: { ...view.state, hand, dice } };
}

/** Plays the plain odds, as `casual` does, and at this share of its moves knows its partner's dice. */
export const cheat =
  (lookRate: number): Sitter =>
  (table, seat, random) => {
    const view = viewOf(table, seat);
    // Two who are left alone and see all the dice would call spot on, rightly, for ever.
    const move = bot('casual')(random() < lookRate ? pooled(view, table) : view, random);
    const areAlone = view.state.dice.every((count, each) => count === 0 || CHEATS.includes(each));
    return areAlone && move.type === 'CallSpotOn' ? { ...move, type: 'CallBluff' } : move;
  };
