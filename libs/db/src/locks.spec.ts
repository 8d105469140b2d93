import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from '@bluffhouse/test-support';
import { freshDatabase } from '../../../tools/test/database.js';
import { Locks } from './locks.js';
import { isDatabaseAway } from './outage.js';

let first: Locks, second: Locks;

beforeEach(async () => {
  const url = await freshDatabase();
  [first, second] = [new Locks(url), new Locks(url)];
  expect(await first.hold(['a'])).toEqual(new Set(['a']));
});
afterEach(() => Promise.all([first.release(), second.release()]));

async function takeOver() {
  while (!(await second.hold(['a'])).has('a')) await sleep(50);
  // Postgres frees the lock before it closes the connection, so the old holder may yet run into the closed one.
  return first.hold(['a']).catch((error) => {
    expect(isDatabaseAway(error)).toBe(true);
    return first.hold(['a']);
  });
}

it('gives each lock to one holder, who keeps it', async () => {
  expect(await second.hold(['a', 'b'])).toEqual(new Set(['b']));
  expect(await first.hold(['a', 'b'])).toEqual(new Set(['a']));
});

it('hands a lock on once it is released', async () => {
  await first.release();
  expect(await takeOver()).toEqual(new Set());
});

it('takes a lock from a holder that has gone silent', async () => {
  expect(await takeOver()).toEqual(new Set());
});

it('fails as in an outage when its link stalls', async () => {
  const proxy = await startProxy(await freshDatabase());
  try {
    const locks = new Locks(proxy.url);
    await locks.hold(['a']);
    proxy.stall();
    const failure = await locks.hold(['a']).catch((error) => error);
    expect(failure).toMatchObject({ code: 'CONNECTION_DESTROYED' });
    expect(isDatabaseAway(failure)).toBe(true);
  } finally {
    await proxy.close();
  }
});
