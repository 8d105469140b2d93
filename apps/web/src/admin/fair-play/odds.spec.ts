import { oddsInWords } from './odds';

it.each([
  [1, '1 in 1'],
  [1999, '1 in 1,000'],
  [999_999, '1 in 900,000'],
  [1_000_000, '1 in 1 million'],
  [49_999_999_999, '1 in 40 billion'],
  [1e300, '1 in 100 trillion'],
])('never overstates odds of 1 in %d', (oneIn, words) => expect(oddsInWords(oneIn)).toBe(words));
