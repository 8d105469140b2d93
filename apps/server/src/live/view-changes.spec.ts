import { ChangeWriter } from './view-changes.js';

function changesBetween(before, after, writer = new ChangeWriter()) {
  const change = writer.between(before, after);
  return change && JSON.parse(writer.message('g', change, []));
}

it('names only what differs, even for viewers who last saw different things', () => {
  const common = (turn, name) => ({ id: 'g', turn, seats: [{ name }] });
  const after = { common: common(2, '"Ann" \n'), state: { bid: null, hand: [1, 2] } };
  const writer = new ChangeWriter();
  const since = (before) => changesBetween({ common: before, state: { bid: 2, hand: [1, 2] } }, after, writer);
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
