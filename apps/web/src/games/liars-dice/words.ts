import type { SeatView } from '@bluffhouse/contracts';
import { listInWords } from '@bluffhouse/engine';
import { describeBid, type CountReason, type OptionsView, type Reveal, type StateView } from '@bluffhouse/liars-dice';
import { isolated, plural } from '../../lib/words';

/** The part of a view that the words depend on. */
export interface Audience {
  readonly seats: readonly Pick<SeatView, 'name'>[];
  readonly you: number | null;
  readonly options: Pick<OptionsView, 'snyd' | 'penalty'>;
}

/** For an element of its own, which takes its direction from the name. In a sentence, use `nameAt`. */
export const bareName = ({ seats, you }: Audience, seat: number): string =>
  seat === you ? 'You' : (seats[seat]?.name ?? '');

export const nameAt = (view: Audience, seat: number): string => isolated(bareName(view, seat));

export const verbFor = (view: Audience, seat: number, verb: string): string => (seat === view.you ? verb : `${verb}s`);

/** Such as "You call" or "Sam calls". */
export const does = (view: Audience, seat: number, verb: string): string =>
  `${nameAt(view, seat)} ${verbFor(view, seat, verb)}`;

/** The halves of "Sam bids", for a line that may cut a long name short but must keep its verb. */
export type Caption = readonly [name: string, rest: string];

type RoundBid = StateView['bids'][number];
export type ShownReveal = NonNullable<StateView['lastReveal']>;

/** A bid that the clock made says nothing of the hand, so it must not pass for the player's own. */
export function bidderWords(view: Audience, { seat, auto }: Pick<RoundBid, 'seat' | 'auto'>): Caption {
  if (!auto) return [bareName(view, seat), ` ${verbFor(view, seat, 'bid')}`];
  return seat === view.you ? ['', 'Your clock bids'] : [bareName(view, seat), '’s clock bids'];
}

export function bidOwnerWords(view: Audience, { seat, auto }: Pick<RoundBid, 'seat' | 'auto'>): Caption {
  if (auto) return ['', 'The clock’s bid'];
  return seat === view.you ? ['', 'Your bid'] : [bareName(view, seat), ' bid'];
}

export const BOTS_FINISHING = 'The bots are playing it out…';

/** Whether a person who could still move has any of these dice, which are counted by seat. */
export const holdsPeople = (seats: readonly Pick<SeatView, 'bot' | 'away'>[], dice: readonly number[]): boolean =>
  seats.some(({ bot, away }, seat) => bot === null && away !== 'removed' && (dice[seat] ?? 0) > 0);

/** How a seat ended. One can rank first with no dice, when those who outlasted one were away or disqualified. */
export function endingWords({ options }: Audience, dice: number, rank: number | null): string {
  if (dice > 0) return `${diceCount(dice)} left`;
  if (options.snyd) return 'Safe';
  return rank === 1 ? 'First by default' : 'Out';
}

export const diceCount = (count: number): string => plural(count, 'die', 'dice');

export function turnWords(view: Audience, { toAct, bid }: Pick<StateView, 'toAct' | 'bid'>): Caption {
  if (toAct === null) return ['', ''];
  if (toAct === view.you) return ['', bid ? 'Your turn' : 'Your turn to open'];
  return [bareName(view, toAct), bid ? '’s turn' : ' opens'];
}

export interface ShowdownWords {
  readonly call: string;
  /** How the count was reached, where a variation played a part. */
  readonly sum: string | null;
  readonly why: string;
  readonly verdict: string;
  readonly aftermath: readonly string[];
}

function callWords(view: Audience, { call, caller, auto }: Reveal): string {
  if (call === 'timeout') return `${nameAt(view, caller)} ran out of time`;
  if (auto) return `${nameAt(view, caller)} ran out of time, which calls bluff`;
  return `${does(view, caller, 'call')} ${call === 'bluff' ? 'bluff' : 'spot on'}!`;
}

/** With doubles there are several: the one that a right spot on hit, or all that a wrong one missed, or the highest. */
export function countsShown({ counts, verdict, bid }: Reveal): number[] {
  if (verdict === 'spot-on' && bid) return [bid.quantity];
  return verdict === 'not-spot-on' ? counts : counts.slice(-1);
}

function sumWords(reveal: Reveal): string | null {
  const reasons = reveal.counted.flat();
  const tally = (wanted: CountReason): number => reasons.filter((reason) => reason === wanted).length;
  const [wild, straight, pairs] = [tally('wild-one'), tally('straight'), tally('pair') / 2];
  const shown = countsShown(reveal);
  if (!reveal.bid || wild + straight + pairs === 0) return null;

  const natural = tally('natural') + pairs * 2;
  const doubled = ((shown[0] ?? 0) - (reveal.counts[0] ?? 0)) / 2;
  const parts = [
    natural > 0 && describeBid({ quantity: natural, face: reveal.bid.face }),
    wild > 0 && plural(wild, 'wild one'),
    straight > 0 && `${diceCount(straight)} in a straight`,
    doubled > 0 && `${doubled * 2} more for ${plural(doubled, 'doubled pair')}`,
  ];
  const sum = parts.filter(Boolean).join(' + ');
  return shown.length > 1 ? `${sum}, and each pair may add 2` : sum;
}

function whyWords(reveal: Reveal): string {
  const { verdict, bid } = reveal;
  if (verdict === 'timed-out' || !bid) return 'At this table, running out of time loses the round.';
  const count = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(countsShown(reveal).map(String));
  switch (verdict) {
    case 'bid-held':
      return `The bid needed ${bid.quantity} and the table has ${count}, so it was no bluff.`;
    case 'bid-failed':
      return `The bid needed ${bid.quantity} and the table has ${count === '0' ? 'none' : `only ${count}`}, so it was a bluff.`;
    case 'spot-on':
      return `The table has exactly ${count}.`;
    case 'not-spot-on':
      return `Spot on needed exactly ${bid.quantity}, and the table has ${count === '0' ? 'none' : count}.`;
  }
}

function aftermathWords(view: Audience, { loser, out, payment, penalized }: Reveal): string[] {
  const { snyd, penalty } = view.options;
  const lines = [];
  if (snyd && loser !== null) lines.push('Snyd: everyone else sheds a die.');
  if (out.length > 0) {
    const verb = out.length > 1 || out[0] === view.you ? 'are' : 'is';
    lines.push(`${listInWords(out.map((seat) => nameAt(view, seat)))} ${verb} ${snyd ? 'safe' : 'out'}.`);
  }
  if (payment) {
    const payee = payment.to === view.you ? 'you' : nameAt(view, payment.to);
    lines.push(`${does(view, payment.from, 'pay')} ${payee} ${plural(payment.chips, 'chip')}.`);
  }
  if (penalized !== null && penalty !== null)
    lines.push(`${does(view, penalized, 'owe')} the penalty: ${isolated(penalty)}`);
  return lines;
}

export function showdownWords(view: Audience, reveal: Reveal): ShowdownWords {
  const { loser } = reveal;
  return {
    call: callWords(view, reveal),
    sum: sumWords(reveal),
    why: whyWords(reveal),
    verdict:
      loser === null
        ? 'Spot on! Nobody loses'
        : `${does(view, loser, 'lose')} ${view.options.snyd ? 'the round' : 'a die'}`,
    aftermath: aftermathWords(view, reveal),
  };
}
