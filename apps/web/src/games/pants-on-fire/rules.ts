import { BOX_POINTS, roundsFor, type OptionsView } from '@bluffhouse/pants-on-fire';
import { duration, isolated, numeral, plural } from '../../lib/words';
import type { Preset, Rule } from '../screens';

const PLAIN = {
  scoring: 'basic',
  telling: 'written',
  goofs: 'refuse',
  supply: 'endless',
  rounds: null,
  writeSeconds: 300,
} as const;

export const PRESETS: readonly Preset<'pants-on-fire'>[] = [
  { name: 'Classic', blurb: 'A chip for each story you get right.', options: PLAIN },
  { name: 'Icebreaker', blurb: 'One round: everyone tells once.', options: { ...PLAIN, rounds: 1 } },
  {
    name: 'Campfire',
    blurb: 'Tell them aloud, in one room or on a call.',
    options: { ...PLAIN, telling: 'aloud', writeSeconds: 180 },
    needsHost: true,
  },
  {
    name: 'High stakes',
    blurb: 'Bet on every vote. Good liars get paid.',
    options: { ...PLAIN, scoring: 'advanced', supply: 'box' },
  },
];

export const SCORING: Record<OptionsView['scoring'], Rule> = {
  basic: { name: 'Basic scoring', detail: 'A chip for each right vote, and one more for all three.' },
  advanced: {
    name: 'Advanced scoring',
    detail: 'Bet 1 to 4 chips on each vote. Right, and you win the bet; wrong, and you pay it to the storyteller.',
  },
};

export const TELLING: Record<OptionsView['telling'], Rule> = {
  written: { name: 'Written stories', detail: 'Everyone reads the stories on their own screen.' },
  aloud: {
    name: 'Told aloud',
    detail: 'What you write is a private note. Speak, then open the vote. Bots cannot speak.',
  },
};

export const GOOFS: Rule = {
  name: 'Goofs count',
  detail: 'All three stories may be true, or all false, but then every voter gets an extra chip.',
};

export const BOX: Rule = {
  name: 'One box of chips',
  detail: `There are only ${BOX_POINTS}. When they run short, everyone puts some back.`,
};

function clockRule({ writeSeconds, turnSeconds }: OptionsView): Rule {
  if (writeSeconds === 0 && turnSeconds === 0) return { name: 'No clocks', detail: 'Take your time.' };
  const time = (seconds: number): string => (seconds ? duration(seconds) : 'No limit');
  return {
    name: `${time(writeSeconds)} to write, ${time(turnSeconds).toLowerCase()} to vote`,
    detail: 'If you have not written by your turn, you are skipped. A late ballot does not count.',
  };
}

export function rulesInForce(options: OptionsView, seatCount: number, names: readonly string[] = []): Rule[] {
  const { firstStoryteller, deck } = options;
  const first =
    firstStoryteller === null ? 'a random player' : isolated(names[firstStoryteller] ?? `seat ${firstStoryteller + 1}`);
  const rules = [
    SCORING[options.scoring],
    TELLING[options.telling],
    options.goofs === 'score' && GOOFS,
    options.supply === 'box' && BOX,
    deck && { name: 'The host’s own deck', detail: `${numeral(deck.size)} topics.` },
    {
      name: plural(roundsFor(seatCount, options.rounds), 'round'),
      detail: `Everyone tells three stories a round, starting with ${first}.`,
    },
    clockRule(options),
  ];
  return rules.filter((rule) => !!rule);
}
