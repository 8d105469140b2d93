import { setTimeout as sleep } from 'node:timers/promises';
import { follow, idsOf, newEvents, newStream, readLog, STORES, until, useStore } from '../test/harness.js';
import {
  InvalidStoreRequestError,
  NO_STREAM,
  RevisionConflictError,
  type EventStore,
  type LogEvent,
  type Position,
} from './index.js';

describe.each(STORES)('the whole log on $name', (kind) => {
  const { open } = useStore(kind);
  let store: EventStore;
  let stream: string;
  let start: Position | null;

  async function appendSome(count: number, expectedRevision = NO_STREAM, to = stream) {
    const events = newEvents(count);
    await store.append(to, expectedRevision, events);
    return idsOf(events);
  }

  beforeEach(async () => {
    store = await open();
    stream = newStream();
    start = await store.head();
  });

  it('has a head exactly when it has events', async () => {
    const first = await store.readAll(null, 1);
    // The head is read on both sides, since another program may write the first event meanwhile.
    expect(first.length === 0 ? start : await store.head()).toEqual(first.length === 0 ? null : expect.any(String));
  });

  it.each([1, 2, 7, 100])('reads in the order of appends, in pages of %d', async (pageSize) => {
    const streams = [stream, newStream()];
    const ids = [];
    for (let n = 0; n < 10; n++) ids.push(...(await appendSome(2, (n & ~1) - 1, streams[n % 2])));
    expect(idsOf(await readLog(store, start, streams, pageSize))).toEqual(ids);
    expect(await store.readAll(start, Math.min(pageSize, 20))).toHaveLength(Math.min(pageSize, 20));
  });

  it('keeps the order of appends that are made together, and takes them again as a retry', async () => {
    const streams = [stream, newStream()];
    const appends = [
      [0, -1],
      [0, 1],
      [1, -1],
      [0, 3],
      [1, 1],
    ].map(([which, expectedRevision]) => ({ stream: streams[which], expectedRevision, events: newEvents(2) }));
    await store.appendInOrder([]);
    await store.appendInOrder(appends.slice(0, 1));
    for (let time = 0; time < 2; time++) await store.appendInOrder(appends.slice(1));
    expect(idsOf(await readLog(store, start, streams, 100))).toEqual(idsOf(appends.flatMap(({ events }) => events)));
    expect((await store.readStream(stream)).map(({ revision }) => revision)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it('refuses appends made together that conflict, or do not follow on', async () => {
    const at = (...revisions: number[]) =>
      revisions.map((expectedRevision) => ({ stream, expectedRevision, events: newEvents(1) }));
    await expect(store.appendInOrder(at(-1, 1))).rejects.toThrow(InvalidStoreRequestError);
    await expect(store.appendInOrder(at(0, 1))).rejects.toThrow(RevisionConflictError);
    expect(await store.readStream(stream)).toEqual([]);
  });

  it('leaves system events out, from the first event on', async () => {
    await appendSome(3);
    const first = await store.readAll(null, 3);
    expect(first.map((event) => event.stream[0] === '$' || event.type[0] === '$')).toEqual([false, false, false]);
    const delivered: LogEvent[] = [];
    store.subscribeAll({ after: null, onBatch: (batch) => void delivered.push(...batch.slice(0, 3)) });
    await until(() => delivered.length >= 3);
    expect(delivered.slice(0, 3)).toEqual(first);
  });

  it('gives as its head the position of an event no earlier than the last append', async () => {
    await appendSome(2);
    const head = await store.head();
    const fromLastAppend = await store.readAll((await readLog(store, start, [stream]))[0].position, 100_000);
    expect(fromLastAppend.map((event) => event.position)).toContain(head);
    expect(await readLog(store, head, [stream])).toEqual([]);
  });

  it('shows a reader and a subscriber one order, with nothing skipped, while three instances write', async () => {
    const writers = [store, await open(), await open()];
    const streams = Array.from({ length: 12 }, newStream);
    const subscriber = follow(writers[1], start, streams);
    let writing = true;
    const written = Promise.all(
      streams.map(async (name, n) => {
        // Appends of different sizes finish in another order than they began.
        const size = n % 4 === 0 ? 20 : 1;
        for (let round = 0; round < 25; round++) await writers[n % 3].append(name, round * size - 1, newEvents(size));
      }),
    ).finally(() => (writing = false));

    const tailed: LogEvent[] = [];
    for (let last = false; !last;) {
      last = !writing;
      tailed.push(...(await readLog(store, tailed.at(-1)?.position ?? start, streams)));
    }
    await written;
    const log = await readLog(store, start, streams);
    await subscriber.received(log.length);
    expect(log).toHaveLength(25 * (3 * 20 + 9));
    expect(tailed).toEqual(log);
    expect(subscriber.events).toEqual(log);
    for (const name of streams) {
      const revisions = log.filter((event) => event.stream === name).map((event) => event.revision);
      expect(revisions).toEqual([...revisions.keys()]);
    }
  });

  it('resumes after a checkpoint on another instance, even one inside an append', async () => {
    const ids = await appendSome(5);
    const first = follow(store, start, [stream]);
    await first.received(5);
    await first.subscription.stop();
    ids.push(...(await appendSome(2, 4)));
    const second = follow(await open(), first.events[2].position, [stream]);
    await second.received(4);
    ids.push(...(await appendSome(1, 6)));
    await second.received(5);
    expect(idsOf(first.events)).toEqual(ids.slice(0, 5));
    expect(idsOf(second.events)).toEqual(ids.slice(3));
    expect([...first.drops, ...second.drops]).toEqual([]);
  });

  it('gives a slow subscriber every event once, in bounded batches, one at a time', async () => {
    const sizes: number[] = [];
    const received: string[] = [];
    let [inHand, mostInHand, release] = [0, 0, false];
    store.subscribeAll({
      after: start,
      async onBatch(batch) {
        mostInHand = Math.max(mostInHand, ++inHand);
        sizes.push(batch.length);
        received.push(...idsOf(batch.filter((event) => event.stream === stream)));
        await until(() => release);
        inHand--;
      },
    });
    const ids = await appendSome(1);
    await until(() => inHand > 0);
    while (ids.length < 6000) ids.push(...(await appendSome(500, ids.length - 1)));
    release = true;
    await until(() => received.length >= ids.length);
    expect(received).toEqual(ids);
    expect(mostInHand).toBe(1);
    expect(sizes.filter((size) => size < 1 || size > 2000)).toEqual([]);
  });

  it('stops after the batch in hand, and delivers no other', async () => {
    const steps: string[] = [];
    const subscriber = follow(store, start, [stream], async () => {
      steps.push('began');
      await until(() => steps.includes('asked to stop'));
      await sleep(50);
      steps.push('finished');
    });
    await appendSome(1);
    await until(() => steps.length > 0);
    await appendSome(1, 0);
    steps.push('asked to stop');
    await subscriber.subscription.stop();
    steps.push('stopped');
    await subscriber.subscription.done;
    await follow(store, start, [stream]).received(2);
    expect(steps).toEqual(['began', 'asked to stop', 'finished', 'stopped']);
  });

  it('ends a subscription whose handler throws, with that error', async () => {
    const error = new Error('The projection failed.');
    const onBatch = jest.fn(() => {
      throw error;
    });
    const onDrop = jest.fn();
    const subscription = store.subscribeAll({ after: start, onBatch, onDrop });
    await appendSome(1);
    await expect(subscription.done).rejects.toBe(error);
    await appendSome(1, 0);
    await follow(store, start, [stream]).received(2);
    await subscription.stop();
    expect(onBatch).toHaveBeenCalledTimes(1);
    expect(onDrop).not.toHaveBeenCalled();
  });

  it("refuses a limit below 1, and a position that is not this store's", async () => {
    await expect(store.readAll(null, 0)).rejects.toThrow(/limit must be/);
    for (const position of ['', 'end', kind.name === 'Postgres' ? '12/12' : '12']) {
      await expect(store.readAll(position, 1)).rejects.toThrow(/is not a position/);
      await expect(follow(store, position, []).subscription.done).rejects.toThrow(InvalidStoreRequestError);
    }
  });

  it('on closing, finishes the appends in flight, ends subscriptions and refuses further calls', async () => {
    const { subscription } = follow(store, start, [stream]);
    const appended = appendSome(2);
    await store.close();
    await subscription.done;
    expect(idsOf(await (await open()).readStream(stream))).toEqual(await appended);
    await expect(store.ping()).rejects.toThrow('The event store is closed.');
    expect(() => follow(store, start, [])).toThrow('The event store is closed.');
  });
});
