import { leastQuantity, maxQuantity } from '../bids.js';
import { countOf } from '../count.js';
import { FACES, nextSeat, seatsWithDice } from '../dice.js';
import {
  addSpreads,
  certainly,
  exactChance,
  reachOf,
  spreadOf,
  type Measure,
  type Reach,
  type Spread,
} from '../odds.js';
import type { Claim } from '../schemas.js';
import type { SeatView } from './moves.js';
import { deceitOf, plainReaches, readSeat, type Reading } from './reading.js';

/** How far an opponent is taken to believe a bid from someone who has never been caught out. */
const TRUST = 0.4;
/** How gradually an opponent goes from raising to calling as the odds turn. People are not exact. */
const WAVER = 0.3;
/** A further raise is worth only part of its odds, since the opponent calls the ones that suit them. */
const LATER_RAISE_WORTH = 0.5;

/**
 * What each move is worth to the seat on turn, given what the bids say about the other hands.
 * Losing the round is -1; another's loss is a gain shared with everyone else who is still in.
 */
export class Outlook {
  private readonly next: Reading;
  private readonly others: readonly Reading[];
  private readonly gain: number;
  private readonly top: number;
  private readonly trust: number;
  /** By face: the count on the whole table; of all but the next player's hand; and of that, as they would see it. */
  private readonly onTable: readonly Reach[];
  private readonly besideNext: readonly Reach[];
  private readonly inNextsEyes: readonly Reach[];

  constructor(private readonly view: SeatView) {
    const { state, options, you } = view;
    const next = nextSeat(state.dice, you);
    const rivals = seatsWithDice(state.dice).filter((seat) => seat !== you);
    this.next = readSeat(view, next);
    this.others = rivals.filter((seat) => seat !== next).map((seat) => readSeat(view, seat));
    this.gain = 1 / rivals.length;
    this.top = maxQuantity(state.dice, options);
    this.trust = TRUST * (1 - deceitOf(view, you));
    const beside = FACES.map((face) => this.addHands(this.ownSpread(face, 'most'), this.others, face, 'most'));
    this.besideNext = beside.map(reachOf);
    this.onTable = beside.map((spread, index) => reachOf(this.addHands(spread, [this.next], index + 1, 'most')));
    this.inNextsEyes = plainReaches(view, next);
  }

  chanceHolds({ quantity, face }: Claim): number {
    return this.onTable[face - 1]?.(quantity) ?? 0;
  }

  bluffWorth(bid: Claim): number {
    return this.betWorth(1 - this.chanceHolds(bid));
  }

  /** A right spot on costs nobody a die, so it is at best an escape. */
  spotOnWorth({ quantity, face }: Claim): number {
    const spread = (measure: Measure): Spread =>
      this.addHands(this.ownSpread(face, measure), [this.next, ...this.others], face, measure);
    return exactChance(spread('least'), spread('most'), quantity) - 1;
  }

  /** Goes through every hand that the next player may hold, and what they would likely answer with it. */
  raiseWorth(bid: Claim): number {
    const answers = FACES.map((face) => ({ quantity: leastQuantity(bid, face), face, chance: 0, held: 0 }));
    const open = answers.filter((answer) => answer.quantity <= this.top);
    let worth = 0;
    this.next.kinds.forEach(({ most }, kind) => {
      const chance = this.next.chances[kind] ?? 0;
      let answer: (typeof answers)[number] | undefined;
      let answerOdds = -1;
      for (const each of open) {
        const odds = this.nextsOdds(each, most, bid);
        if (odds > answerOdds) [answer, answerOdds] = [each, odds];
      }
      const doubt = 1 - this.nextsOdds(bid, most, bid);
      const calls = doubt === 0 && answer ? 0 : Math.min(1, Math.max(0, 0.5 + (doubt - answerOdds) / (2 * WAVER)));
      worth += chance * calls * this.betWorth(this.trueOdds(bid, most));
      if (!answer) return;
      answer.chance += chance * (1 - calls);
      answer.held += chance * (1 - calls) * this.trueOdds(answer, most);
    });
    // With more players, the answer is someone else's to deal with.
    if (this.others.length > 0) return worth;
    for (const answer of open) {
      if (answer.chance > 0) worth += answer.chance * this.replyWorth(answer, answer.held / answer.chance);
    }
    return worth;
  }

  private replyWorth(answer: Claim, holds: number): number {
    const raiseOdds = Math.max(
      ...FACES.map((face) => this.chanceHolds({ quantity: leastQuantity(answer, face), face })),
    );
    const raise = this.betWorth(raiseOdds);
    return Math.max(this.betWorth(1 - holds), raise > 0 ? raise * LATER_RAISE_WORTH : raise);
  }

  private betWorth(chanceRight: number): number {
    return chanceRight * this.gain - (1 - chanceRight);
  }

  private trueOdds({ quantity, face }: Claim, nextHolds: readonly number[]): number {
    return this.besideNext[face - 1]?.(quantity - (nextHolds[face - 1] ?? 0)) ?? 0;
  }

  /** The next player sees their own hand, and half expects an extra die behind the face just `named`. */
  private nextsOdds({ quantity, face }: Claim, nextHolds: readonly number[], named: Claim): number {
    const reach = this.inNextsEyes[face - 1];
    if (!reach) return 0;
    const needed = quantity - (nextHolds[face - 1] ?? 0);
    const plain = reach(needed);
    return face === named.face && plain > 0 ? plain + this.trust * (reach(needed - 1) - plain) : plain;
  }

  private ownSpread(face: number, measure: Measure): Spread {
    return certainly(countOf([this.view.state.hand], face, this.view.options)[measure]);
  }

  private addHands(spread: Spread, readings: readonly Reading[], face: number, measure: Measure): Spread {
    return readings.reduce(
      (total, { kinds, chances }) => addSpreads(total, spreadOf(kinds, chances, face, measure)),
      spread,
    );
  }
}
