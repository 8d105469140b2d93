import type { Hand } from '../dice.js';

/** How many of a hand's dice lie in pairs of `face`. A die that counts only by being wild pairs with nothing. */
export function pairedDice(hand: Hand, face: number): number {
  const naturals = hand.filter((die) => die === face).length;
  return naturals - (naturals % 2);
}

/** Each pair may count as four instead of two, so the possible counts go up in twos. */
export function countsBetween(least: number, most: number): number[] {
  const counts = [];
  for (let count = least; count <= most; count += 2) counts.push(count);
  return counts;
}
