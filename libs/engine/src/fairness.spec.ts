import { createHmac } from 'node:crypto';
import { fairDraw } from './fairness.js';

const SEED = 'ab'.repeat(32);
const LABEL = { purpose: 'die', round: 1, seat: 0, index: 0 };

describe('fairDraw', () => {
  it('throws away the words that would favour low results', () => {
    const bound = 2 ** 31 + 1;
    const key = createHmac('sha256', Buffer.from(SEED, 'hex')).update('a,b').digest();
    const firstWordsOf = (index) =>
      Array.from({ length: 40 }, (_, attempt) =>
        createHmac('sha256', key).update(`die:1:0:${index}:${attempt}`).digest().readUInt32BE(),
      );
    const words = Array.from({ length: 20 }, (_, index) => firstWordsOf(index));
    expect(words.some(([first]) => first >= bound)).toBe(true);
    const draw = fairDraw(SEED, ['a', 'b']);
    expect(words.map((_, index) => draw({ ...LABEL, index }, bound))).toEqual(
      words.map((attempts) => attempts.find((word) => word < bound)),
    );
  });

  it('depends on the seed, on each entropy and its place, and on every part of the label', () => {
    const draw = (seed, entropies, change = {}) => fairDraw(seed, entropies)({ ...LABEL, ...change }, 2 ** 32);
    const results = [
      draw('cd'.repeat(32), ['a', '']),
      draw(SEED, ['', 'a']),
      draw(SEED, ['a', 'b']),
      ...[{}, { purpose: 'topic' }, { round: 2 }, { seat: 1 }, { index: 1 }].map((each) => draw(SEED, ['a', ''], each)),
    ];
    expect(new Set(results).size).toBe(results.length);
  });

  it('gives the six faces evenly', () => {
    const draw = fairDraw(SEED, []);
    const counts = Array(6).fill(0);
    for (let index = 0; index < 6000; index++) counts[draw({ ...LABEL, index }, 6)]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile, for five degrees of freedom.
    expect(chiSquare).toBeLessThan(20.5);
  });
});
