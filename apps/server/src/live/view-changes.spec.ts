import { applyChanges } from '@bluffhouse/contracts';
import { DICE, PANTS, PEOPLE, playEvening } from '../../../../libs/games/catalog/test/evening.js';
import { ChangeWriter } from './view-changes.js';

const asSent = (value) => JSON.parse(JSON.stringify(value));
const changesBetween = (before, after, events = [], writer = new ChangeWriter()) =>
  JSON.parse(writer.write(before, after, events) ?? 'null');

it.each([DICE, PANTS])('turns each view of $title into the next, for every viewer', (game) => {
  let changeCount = 0;
  for (let seed = 1; seed <= 5; seed++) {
    const last = new Map();
    playEvening(game, seed, (test) => {
      const writer = new ChangeWriter();
      for (const person of PEOPLE) {
        const view = test.view(person);
        const changes = last.has(person) && changesBetween(last.get(person), view, [], writer);
        if (changes) {
          expect(applyChanges(asSent(last.get(person)), changes)).toEqual(asSent(view));
          changeCount++;
        }
        last.set(person, view);
      }
    });
  }
  expect(changeCount).toBeGreaterThan(100);
});

it('names only what differs', () => {
  const events: any = [{ revision: 4, type: 'Said', data: { text: '"quoted" \n' } }];
  const before: any = { id: 'g', turn: 1, seats: [{ name: 'Ann' }], state: { bid: { face: 2 }, hand: [1, 2] } };
  const after: any = { id: 'g', turn: 2, seats: [{ name: 'Ann' }], state: { bid: null, hand: [1, 2] } };
  expect(changesBetween(before, after, events)).toEqual({
    type: 'change',
    gameId: 'g',
    view: { turn: 2 },
    state: { bid: null },
    events,
  });
});

it.each([
  [null, { phase: 'writing' }],
  [{ phase: 'voting', ballot: [true] }, { phase: 'writing' }],
  [{ ballot: [true] }, { ballot: undefined }],
  [{ ballot: [true] }, { votes: [] }],
])('asks for the whole view when the state goes from %j to %j', (before, after) => {
  expect(changesBetween({ state: before } as any, { state: after } as any)).toBeNull();
});
