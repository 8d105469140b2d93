// Only opening bids count. A later bid may follow, in good faith, a third player who has seen the hand.
import { sum, type Fit, type MoveDetail, type Opening, type SharedHandsTest } from '@bluffhouse/engine';
import { describeBid } from './bids.js';
import { countOf } from './count.js';
import { FACES, type Hand } from './dice.js';
import type { DiceEvent } from './events.js';
import type { LiarsDiceTypes } from './game.js';
import { handKinds, oncePerHandSize } from './hand-kinds.js';
import type { CountingRules } from './options.js';
import type { Claim } from './schemas.js';

/**
 * Someone who sees two hands is taken to name a face this many times more readily for each die that counts towards it.
 * A poor guess would make the test slow to find cheats, but never unfair.
 */
const PULL_PER_DIE = 7;

/** By face, from index 0. */
type Pulls = readonly number[];

const pullsOf = (counts: readonly number[]): Pulls => counts.map((count) => PULL_PER_DIE ** count);

function chanceOfNaming(face: number, own: Pulls, other: Pulls): number {
  let all = 0;
  for (let index = 0; index < own.length; index++) all += (own[index] ?? 0) * (other[index] ?? 0);
  return ((own[face - 1] ?? 0) * (other[face - 1] ?? 0)) / all;
}

/** `chanceOfNaming` averaged over every other hand of a size. It is remembered: there are a few thousand cases. */
const meanChanceOfNaming = oncePerHandSize((size, rules) => {
  const hands = handKinds(size, rules).map(({ chance, most }) => ({ chance, pulls: pullsOf(most) }));
  const known = new Map<string, number>();
  return (face: number, own: Pulls): number => {
    const key = `${face} ${own.join()}`;
    const mean = known.get(key) ?? sum(hands.map(({ chance, pulls }) => chance * chanceOfNaming(face, own, pulls)));
    known.set(key, mean);
    return mean;
  };
});

/** The chance that a cheat names this face given the other hand, over its mean for every hand of that size. */
export function fitOf({ quantity, face }: Claim, ownHand: Hand, otherHand: Hand, rules: CountingRules): Fit {
  const countsOf = (hand: Hand): number[] => FACES.map((each) => countOf([hand], each, rules).most);
  const [ownCounts, otherCounts] = [countsOf(ownHand), countsOf(otherHand)];
  const own = pullsOf(ownCounts);
  const mean = meanChanceOfNaming(otherHand.length, rules)(face, own);
  return {
    ratio: chanceOfNaming(face, own, pullsOf(otherCounts)) / mean,
    detail: { quantity, face, own: ownCounts[face - 1] ?? 0, other: otherCounts[face - 1] ?? 0 },
  };
}

function openings(rules: CountingRules, events: readonly DiceEvent[]): Opening[] {
  return events.flatMap((event, dealtAt): Opening[] => {
    if (event.type !== 'DiceRolled') return [];
    const { round, opener, hands } = event.data;
    const others = [...hands.keys()].filter((seat) => seat !== opener && hands[seat]?.length);
    const opening = { round, seat: opener, others, dealtAt };
    const next = events[dealtAt + 1];
    if (next?.type !== 'BidPlaced' || next.data.auto) return [{ ...opening, move: null }];
    const fitTo = (other: number): Fit => fitOf(next.data, hands[opener] ?? [], hands[other] ?? [], rules);
    return [{ ...opening, move: { at: dealtAt + 1, fitTo } }];
  });
}

function describe(detail: MoveDetail, mover: string, holder: string): string {
  const { quantity = 0, face = 0, own = 0, other = 0 } = detail;
  const bid = describeBid({ quantity, face });
  return `${mover} opened with ${bid} on a hand that counted ${own} of them. ${holder}’s counted ${other}.`;
}

export const sharedHands: SharedHandsTest<LiarsDiceTypes> = { openings, describe };
