import type { OptionsView } from '@bluffhouse/liars-dice';
import { duration, plural } from '../../lib/words';
import type { Preset, Rule } from '../screens';

/** The variations that are simply on or off. */
export const VARIATIONS = [
  { option: 'wildOnes', name: 'Wild ones', detail: 'A 1 counts as any face.' },
  {
    option: 'straightsWild',
    name: 'Wild straights',
    detail: 'If a whole hand is one run, such as 2‑3‑4, every die in it counts.',
  },
  { option: 'doubles', name: 'Doubles', detail: 'A pair of the bid’s face in one hand counts as two or as four.' },
  {
    option: 'snyd',
    name: 'Snyd',
    detail: 'Race to get rid of your dice. All but the round’s loser shed one, and the last with dice loses.',
  },
  { option: 'silent', name: 'Silent table', detail: 'No chat, only hand signals.' },
] as const satisfies readonly (Rule & { option: keyof OptionsView })[];

const PLAIN = { wildOnes: false, straightsWild: false, doubles: false, snyd: false, maxStake: null, roundLimit: null };

export const PRESETS: readonly Preset<'liars-dice'>[] = [
  { name: 'Classic', blurb: 'The plain game, to the last die.', options: PLAIN },
  { name: 'Quick', blurb: 'Five rounds, with wild ones.', options: { ...PLAIN, wildOnes: true, roundLimit: 5 } },
  {
    name: 'Pub Snyd',
    blurb: 'The Danish way: shed your dice to be safe.',
    options: { ...PLAIN, snyd: true, wildOnes: true, straightsWild: true },
  },
  {
    name: 'High roller',
    blurb: 'Wild ones, doubles and play chips.',
    options: { ...PLAIN, wildOnes: true, doubles: true, maxStake: 10 },
  },
];

function lengthRule({ roundLimit, snyd }: OptionsView): Rule {
  if (roundLimit === null) {
    const detail = snyd ? 'Play goes on until only one player holds dice.' : 'The last player with dice wins.';
    return { name: 'To the last die', detail };
  }
  return { name: `At most ${plural(roundLimit, 'round')}`, detail: `Then the ${snyd ? 'fewest' : 'most'} dice wins.` };
}

function clockRule({ turnSeconds, onTimeout }: OptionsView): Rule {
  if (turnSeconds === 0) return { name: 'No clock', detail: 'Take your time.' };
  const outcome = onTimeout === 'drop-die' ? 'you lose the round' : 'the house opens with one 2 or calls bluff for you';
  return { name: `${duration(turnSeconds)} a turn`, detail: `If time runs out, ${outcome}.` };
}

export function rulesInForce(options: OptionsView): Rule[] {
  const { maxStake, penalty } = options;
  const rules: Rule[] = VARIATIONS.filter(({ option }) => options[option]);
  if (maxStake !== null) {
    const detail = `The opener may stake up to ${plural(maxStake, 'play chip')}, which the round’s loser pays.`;
    rules.push({ name: 'Stakes', detail });
  }
  if (penalty !== null) rules.push({ name: 'Penalty for losing a round', detail: penalty });
  return [...rules, lengthRule(options), clockRule(options)];
}
