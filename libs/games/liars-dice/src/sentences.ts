import { listInWords, sum, type Narration } from '@bluffhouse/engine';
import { describeBid } from './bids.js';
import type { DiceEvent } from './events.js';
import type { Reveal } from './schemas.js';
import { standingBid, type State } from './state.js';

type NameAt = Narration<State>['nameAt'];

const VERDICTS: Record<Reveal['verdict'], string> = {
  'bid-held': 'so the bid holds',
  'bid-failed': 'so it was a bluff',
  'spot-on': 'so it is spot on',
  'not-spot-on': 'so it is not spot on',
  'timed-out': 'but nobody called',
};

const chipCount = (chips: number): string => `${chips} ${chips === 1 ? 'chip' : 'chips'}`;

function aftermath({ gaveUp, out, payment }: Reveal, nameAt: NameAt): string[] {
  const all = (seats: number[], one: string, many: string): string[] =>
    seats.length > 0 ? [`${listInWords(seats.map(nameAt))} ${seats.length === 1 ? one : many}.`] : [];
  return [
    ...(gaveUp.length > 0 ? all(gaveUp, 'gives up a die', 'each give up a die') : ['Nobody gives up a die.']),
    ...all(out, 'has none left', 'have none left'),
    ...(payment ? [`${nameAt(payment.from)} pays ${nameAt(payment.to)} ${chipCount(payment.chips)}.`] : []),
  ];
}

function describeReveal(reveal: Reveal, nameAt: NameAt): string {
  const { bid, counts, verdict, caller } = reveal;
  const count = bid
    ? `The count is ${counts.join(' or ')} against a bid of ${describeBid(bid)}, ${VERDICTS[verdict]}.`
    : `${nameAt(caller)} loses the round without a bid.`;
  return [count, ...aftermath(reveal, nameAt)].join(' ');
}

export function describe({ type, data }: DiceEvent, { before, nameAt }: Narration<State>): string {
  const bid = standingBid(before);
  const target = bid ? ` on ${nameAt(bid.seat)}'s ${describeBid(bid)}` : '';
  switch (type) {
    case 'CupsHandedOut':
      return data.goldCup === null ? 'The cups are handed out.' : `${nameAt(data.goldCup)} is handed the gold cup.`;
    case 'DiceRolled': {
      const dice = sum(data.hands.map((hand) => hand.length));
      return `${dice} dice are rolled for round ${data.round}, and ${nameAt(data.opener)} opens.`;
    }
    case 'BidPlaced':
      if (data.auto) return `The clock opens with ${describeBid(data)} for ${nameAt(data.seat)}.`;
      return `${nameAt(data.seat)} bids ${describeBid(data)}${data.stake ? ` and stakes ${chipCount(data.stake)}` : ''}.`;
    case 'BluffCalled':
      if (data.auto) return `The clock calls bluff for ${nameAt(data.seat)}${target}.`;
      return `${nameAt(data.seat)} calls bluff${target}.`;
    case 'SpotOnCalled':
      return `${nameAt(data.seat)} calls spot on${bid ? ` at ${describeBid(bid)}` : ''}.`;
    case 'RoundSettled':
      return describeReveal(data, nameAt);
  }
}
