import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { SharedFeeds } from './shared-feeds.js';

/** A log of `length` events, whose positions count from 1, and a count of what has been read from it. */
function logOf(length: number, batchSize = 1000) {
  const seen = { reads: 0, openFeeds: 0 };
  const feeds = new SharedFeeds(async function* (after) {
    seen.openFeeds++;
    try {
      for (let at = Number(after); at < length; at += batchSize) {
        await nextTurn();
        const size = Math.min(batchSize, length - at);
        seen.reads += size;
        yield Array.from({ length: size }, (_, index): any => ({ position: String(at + index + 1) }));
      }
    } finally {
      seen.openFeeds--;
    }
  });

  /** Resolves with how many events came in their right places. */
  async function read(after: number, afterBatch = async () => {}, isPatient = false) {
    let at = after;
    for await (const batch of feeds.follow(after ? String(after) : null, new AbortController().signal, isPatient)) {
      for (const { position } of batch) if (Number(position) !== ++at) return -1;
      if (at === length) break;
      await afterBatch();
    }
    return at - after;
  }
  return { seen, read };
}

const turns = (count: number) => async () => {
  for (let turn = 0; turn < count; turn++) await nextTurn();
};

it('gives each reader every event once and in order, wherever it starts and however slow it is', () => {
  const readers = fc.array(fc.record({ after: fc.nat(19_999), delay: fc.nat(20) }), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(readers, fc.integer({ min: 200, max: 1000 }), async (all, batchSize) => {
    const { seen, read } = logOf(20_000, batchSize);
    const counts = await Promise.all(all.map(({ after, delay }) => read(after, turns(delay))));
    expect(counts).toEqual(all.map(({ after }) => 20_000 - after));
    await nextTurn();
    expect(seen.openFeeds).toBe(0);
  });
  return fc.assert(property, { seed: 7, numRuns: 30 });
});

it('reads the log once for patient readers of different speeds', async () => {
  const { seen, read } = logOf(30_000);
  expect(await Promise.all([0, 3, 30].map((delay) => read(0, turns(delay), true)))).toEqual([30_000, 30_000, 30_000]);
  expect(seen.reads).toBe(30_000);
});

it.each([false, true])('leaves a stuck reader behind, which loses nothing (patient: %s)', async (isPatient) => {
  const { seen, read } = logOf(30_000);
  const quick = read(0, undefined, isPatient);
  expect(await read(0, async () => void (await quick))).toBe(30_000);
  expect(seen.reads).toBe(30_000 + 29_000);
});

it('joins two feeds when one catches up with the other', async () => {
  const { seen, read } = logOf(30_000);
  await Promise.all([read(3000, turns(2), true), read(0, undefined, true)]);
  expect(seen.reads).toBe(30_000);
});
