import { applyChanges } from '@bluffhouse/contracts';
import { viewEvent, viewsOf, wholeView } from '@bluffhouse/engine';
import { playerId } from '@bluffhouse/engine/testing';
import { DICE, PANTS, PEOPLE, playEvening } from '../../../../libs/games/catalog/test/evening.js';
import { ChangeWriter } from './view-changes.js';

const asSent = (value) => JSON.parse(JSON.stringify(value));
const changesBetween = (before, after, events: any[] = [], writer = new ChangeWriter()) =>
  JSON.parse(writer.write(before, after, events) ?? 'null');

it.each([DICE, PANTS])('turns each view of $title into the next, for every viewer, with its events', (game) => {
  let changeCount = 0;
  for (let seed = 1; seed <= 5; seed++) {
    const last = new Map();
    playEvening(game, seed, ({ table, lookups, events: all }) => {
      const [writer, viewFor] = [new ChangeWriter(), viewsOf(table, lookups)];
      for (const viewer of PEOPLE.map(playerId)) {
        const [before, view] = [last.get(viewer), viewFor(viewer)];
        last.set(viewer, view);
        if (!before) continue;
        const events = all.slice(before.common.revision + 1).map((each) => viewEvent(table, each, viewer, lookups));
        const changes = changesBetween(before, view, events, writer);
        if (!changes) continue;
        expect(applyChanges(asSent(wholeView(before)), changes)).toEqual(asSent(wholeView(view)));
        expect(changes.events).toEqual(asSent(events));
        changeCount++;
      }
    });
  }
  expect(changeCount).toBeGreaterThan(100);
});

it('names only what differs, even for viewers who last saw different things', () => {
  const common = (turn, name) => ({ id: 'g', turn, seats: [{ name }] });
  const after = { common: common(2, '"Ann" \n'), state: { bid: null, hand: [1, 2] } };
  const writer = new ChangeWriter();
  const since = (before) => changesBetween({ common: before, state: { bid: 2, hand: [1, 2] } }, after, [], writer);
  const change = { type: 'change', gameId: 'g', state: { bid: null }, events: [] };
  expect(since(common(1, '"Ann" \n'))).toEqual({ ...change, view: { turn: 2 } });
  expect(since(common(2, 'Bob'))).toEqual({ ...change, view: { seats: after.common.seats } });
});

it.each([
  [{ state: null }, { state: { phase: 'writing' } }],
  [{ state: { phase: 'voting', ballot: [true] } }, { state: { phase: 'writing' } }],
  [{ state: { ballot: [true] } }, { state: { ballot: undefined } }],
  [{ state: { ballot: [true] } }, { state: { votes: [] } }],
  [{ you: 1 }, { you: null }],
  [{ code: 'ABCDEF' }, { code: null }],
])('asks for the whole view when it goes from %j to %j', (before, after) => {
  const view = { common: {}, state: {} };
  expect(changesBetween(view, view)).not.toBeNull();
  expect(changesBetween({ ...view, ...before }, { ...view, ...after })).toBeNull();
});
