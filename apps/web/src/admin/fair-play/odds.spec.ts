import { oddsInWords } from './odds';

it.each([
  [1, '1 in 1'],
  [1999, '1 in 1,000'],
  [999_999, '1 in 900,000'],
  [1_000_000, '1 in 1 million'],
  [49_999_999_999, '1 in 40 billion'],
  [1e15 - 1, '1 in 900 trillion'],
  [9.9e26, '1 in 10²⁶'],
  [1e300, '1 in 10³⁰⁰'],
])('never overstates odds of 1 in %d', (oneIn, words) => expect(oddsInWords(oneIn)).toBe(words));
