import { currentVersion, upcast } from './versions.js';

describe('upcast', () => {
  const upcasters = { Took: [({ n }: any) => ({ points: n }), (data) => ({ ...data, bonus: 0 })] };
  const stored = (version, data, type = 'Took'): any => ({ revision: 3, type, data, metadata: { version } });

  it('takes each older version through the steps that it lacks', () => {
    const today = stored(3, { points: 2, bonus: 0 });
    expect(currentVersion('Took', upcasters)).toBe(3);
    expect([stored(1, { n: 2 }), stored(2, { points: 2 }), today].map((each) => upcast(each, upcasters))).toEqual(
      Array(3).fill(today),
    );
  });

  it("refuses to guess at a newer release's events", () => {
    expect(() => upcast(stored(4, {}), upcasters)).toThrow('reads versions up to 3');
    expect(() => upcast(stored(1, {}, 'Juggled'), upcasters)).toThrow('Unknown event type Juggled');
  });
});
