import type { EventView, View } from '@bluffhouse/contracts';
import { commitmentOf, fairDraw, RANDOMNESS_VERSION, sameJson, type Draw } from '@bluffhouse/engine';
import { STARTING_DICE } from './dice.js';
import type { DiceEvent, DiceRolledView } from './events.js';
import { firstOpener, rollHands } from './rolls.js';
import { diceAfter } from './state.js';

export interface RoundCheck {
  readonly round: number;
  /** By seat: what the seed gives. */
  readonly expected: number[][];
  /** What the table showed; null for a round that was cut short when the table closed. */
  readonly shown: number[][] | null;
  readonly agrees: boolean;
}

export type RollCheck =
  | {
      readonly checked: false;
      readonly reason: 'not-ended' | 'not-started' | 'unknown-version' | 'malformed-seed' | 'events-missing';
    }
  | {
      readonly checked: true;
      /** Whether everything below agrees. */
      readonly agrees: boolean;
      readonly commitment: { readonly published: string; readonly computed: string; readonly agrees: boolean };
      /** Whether the view's entropies are those that the game started with. */
      readonly entropiesAgree: boolean;
      readonly opener: {
        readonly expected: number;
        readonly shown: number;
        readonly goldCup: boolean;
        readonly agrees: boolean;
      };
      readonly rounds: readonly RoundCheck[];
    };

type CheckedView = Pick<View, 'fairness' | 'revision' | 'round'>;
type PublicEvent = Pick<EventView, 'revision' | 'type' | 'data'>;

const SEED_PATTERN = /^[0-9a-f]{64}$/;

const dataOf = <Data>(events: readonly PublicEvent[], type: string): Data[] =>
  events.filter((event) => event.type === type).map((event) => event.data as Data);

function checkRounds(view: CheckedView, events: readonly PublicEvent[], draw: Draw): RoundCheck[] {
  const settlements = dataOf<DiceEvent<'RoundSettled'>['data']>(events, 'RoundSettled');
  const rolls = dataOf<DiceRolledView>(events, 'DiceRolled');
  const finished = events.some((event) => event.type === 'GameFinished');
  const roundCount = Math.max(view.round, rolls.length, settlements.length);
  let dice = view.fairness.entropies.map(() => STARTING_DICE);
  // Rounds and hand sizes are counted here, not read from the events: a skipped number would be a free re-roll.
  return Array.from({ length: roundCount }, (_, index) => {
    const [round, roll, settled] = [index + 1, rolls[index], settlements[index]];
    const expected = rollHands(draw, round, dice);
    const dealt = roll?.round === round && sameJson(roll.dice, dice);
    const ownHand = !roll?.hand.length || expected.some((hand) => sameJson(hand, roll.hand));
    const revealed = settled ? sameJson(settled.hands, expected) : !finished && round === roundCount;
    dice = diceAfter(dice, settled?.gaveUp ?? []);
    return { round, expected, shown: settled?.hands ?? null, agrees: dealt && ownHand && revealed };
  });
}

/** Recomputes an ended game's draws from what anyone may fetch: its view, and all its events in order. */
export function checkRolls(view: CheckedView, events: readonly PublicEvent[]): RollCheck {
  const { seed, commitment: published, entropies, version } = view.fairness;
  if (seed === null) return { checked: false, reason: 'not-ended' };
  if (version !== RANDOMNESS_VERSION) return { checked: false, reason: 'unknown-version' };
  if (!SEED_PATTERN.test(seed)) return { checked: false, reason: 'malformed-seed' };
  if (events.length <= view.revision || events.some((event, index) => event.revision !== index)) {
    return { checked: false, reason: 'events-missing' };
  }
  const [firstRoll] = dataOf<DiceRolledView>(events, 'DiceRolled');
  if (!firstRoll) return { checked: false, reason: 'not-started' };

  const [created] = dataOf<{ commitment: string }>(events, 'GameCreated');
  const [started] = dataOf<{ entropies: string[] }>(events, 'GameStarted');
  const goldCup = dataOf<DiceEvent<'CupsHandedOut'>['data']>(events, 'CupsHandedOut')[0]?.goldCup ?? null;
  const computed = commitmentOf(seed);
  const draw = fairDraw(seed, entropies);

  const commitment = { published, computed, agrees: computed === published && computed === created?.commitment };
  const entropiesAgree = sameJson(started?.entropies, entropies);
  const expected = firstOpener(draw, entropies.length, goldCup);
  const opener = {
    expected,
    shown: firstRoll.opener,
    goldCup: goldCup !== null,
    agrees: expected === firstRoll.opener,
  };
  const rounds = checkRounds(view, events, draw);
  const agrees = entropiesAgree && [commitment, opener, ...rounds].every((part) => part.agrees);
  return { checked: true, agrees, commitment, entropiesAgree, opener, rounds };
}
