import { Alarms } from './alarms.js';

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

it.each([
  [[100], 100],
  [[100, 300, 200], 200],
  [[100, 300, 50], 50],
  [[300, 100, 400], 400],
])('set to %j in turn, rings once, at %i and as it was last told', (delays, dueAt) => {
  const alarms = new Alarms();
  const rung: unknown[] = [];
  for (const delay of delays) alarms.set('a', delay, (key) => rung.push([key, delay, Date.now()]));
  jest.runAllTimers();
  expect(rung).toEqual([['a', dueAt, dueAt]]);
});

it('does not ring once cleared or stopped, even after being put off', () => {
  const alarms = new Alarms();
  const ring = jest.fn();
  for (const key of ['cleared', 'stopped']) for (const delay of [100, 300]) alarms.set(key, delay, ring);
  jest.advanceTimersByTime(200);
  alarms.clear('cleared');
  expect(jest.getTimerCount()).toBe(1);
  alarms.stop();
  jest.runAllTimers();
  expect(ring).not.toHaveBeenCalled();
});
