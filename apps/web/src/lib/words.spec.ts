import { plural, signed } from './words';

describe('numbers in words', () => {
  it('groups thousands, and uses the singular only for one', () => {
    expect([0, 1, 2090].map((count) => plural(count, 'chip'))).toEqual(['0 chips', '1 chip', '2,090 chips']);
  });

  it('signs every amount but zero', () => {
    expect([1200, 0, -0, -3].map(signed)).toEqual(['+1,200', '0', '0', '−3']);
  });
});
