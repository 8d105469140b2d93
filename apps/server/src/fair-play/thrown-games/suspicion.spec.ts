import { FLAG_SCORE, highestScoreOf, scoreOf, suspicionOf } from './suspicion.js';

const SIGNS = {
  none: {},
  young: { young: true },
  'walked-out': { walkedOutIn: 1 },
  'long-shots': { longShot: { round: 1, detail: {} } },
  device: { playerId: 'device' },
  network: { playerId: 'network' },
};
type Sign = keyof typeof SIGNS;
const links = new Map([
  ['device', 'device'],
  ['network', 'network'],
] as const);
const ann = { playerId: 'ann', links };

const seat = (rank: number, fields = {}) =>
  ({ playerId: 'bo', rank, young: false, walkedOutIn: null, longShot: null, figures: {}, ...fields }) as const;
const game = (rank: number, ...others: [rank: number, Sign][]) => ({
  ...{ gameId: 'game', startedAt: '2026-01-01T12:00:00Z', endedAt: '2026-01-01T12:10:00Z' },
  seats: [seat(rank, { playerId: 'ann' }), ...others.map(([theirs, sign]) => seat(theirs, SIGNS[sign]))],
});
const win = (sign: Sign) => game(1, [2, sign]);
const loss = game(2, [1, 'young']);
const times = <T>(count: number, ...items: T[]) => Array.from({ length: count }, () => items).flat();

/** Exactly: the chance that a player who wins this share of 100 games, each with this sign, is flagged. */
function chanceOfFlag(sign: Sign, share: number) {
  const steps = [
    [scoreOf(win(sign), ann), share],
    [scoreOf(loss, ann), 1 - share],
  ];
  let scores = new Map([[0, 1]]);
  for (let played = 0; played < 100; played++) {
    const next = new Map();
    for (const [score, chance] of scores) {
      for (const [step, odds] of steps) {
        const after = score >= FLAG_SCORE ? FLAG_SCORE : Math.min(FLAG_SCORE, Math.max(0, score + step));
        next.set(after, (next.get(after) ?? 0) + chance * odds);
      }
    }
    scores = next;
  }
  return scores.get(FLAG_SCORE);
}

describe('a suspicion of thrown games', () => {
  it.each([
    ['walked-out', 15],
    ['long-shots', 15],
    ['device', 20],
    ['young', 20],
    ['network', 30],
  ] as const)('takes, with the sign %s, %i wins in a row', (sign, wins) => {
    expect(suspicionOf([times(wins - 1, win(sign))], ann)).toBeNull();
    expect(suspicionOf([times(wins, win(sign))], ann)?.games).toHaveLength(wins);
    expect(scoreOf(win(sign), ann)).toBeLessThanOrEqual(highestScoreOf(win(sign), 'ann'));
  });

  it('needs most of the wins to be suspect, at a table as over games', () => {
    expect(suspicionOf([times(100, win('none'))], ann)).toBeNull();
    expect(suspicionOf([times(100, win('none'), win('walked-out'))], ann)).toBeNull();
    expect(suspicionOf([times(100, game(1, [2, 'none'], [3, 'walked-out']))], ann)).toBeNull();
    expect(suspicionOf([times(20, win('none'), win('walked-out'), win('walked-out'))], ann)).not.toBeNull();
    expect(suspicionOf([times(20, game(1, [2, 'young'], [3, 'young'], [4, 'young']))], ann)).not.toBeNull();
  });

  it('is not escaped by a loss now and then, nor by an honest past, which is left out of the evidence', () => {
    const thrown = times(4, ...times(9, win('walked-out')), loss);
    const suspicion = suspicionOf([[...times(50, win('none'), loss), ...thrown]], ann);
    expect(suspicion?.games).toEqual(thrown);
  });

  // The figures of docs/fair-play.md.
  it.each([
    ['young', [0.1, 0.2, 2.6]],
    ['network', [0.1, 0.1, 0.1]],
    ['walked-out', [0.2, 2.1, 17.4]],
  ] as const)('falls by chance on a player with the sign %s, who wins 50, 60 and 70 in 100', (sign, percents) => {
    expect([0.5, 0.6, 0.7].map((share) => Math.ceil(1000 * chanceOfFlag(sign, share)) / 10)).toEqual(percents);
  });
});
