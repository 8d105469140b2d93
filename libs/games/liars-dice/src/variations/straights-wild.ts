import type { Hand } from '../dice.js';

/** Whether the whole hand is one run of two or more faces, in any order. A run does not wrap from 6 to 1. */
export const isStraight = (hand: Hand): boolean =>
  hand.length >= 2 && Math.max(...hand) - Math.min(...hand) === hand.length - 1 && new Set(hand).size === hand.length;
