import { disputableRounds } from './rounds';

describe('the rounds that can be disputed', () => {
  it.each([
    [3, [3], [1, 2]],
    [1, [1], []],
    [0, [], []],
  ])('of %i, with rulings on %j, are %j', (begun, ruledOn, expected) => {
    expect(
      disputableRounds(
        begun,
        ruledOn.map((round) => ({ round })),
      ),
    ).toEqual(expected);
  });
});
