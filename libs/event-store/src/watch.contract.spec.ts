import { idsOf, newEvents, newStream, STORES, until, useStore } from '../test/harness.js';
import { NO_STREAM, type EventStore, type StreamEvent } from './index.js';

function watchOn(store: EventStore, onBatch = async () => {}) {
  const events: StreamEvent[] = [];
  const drops: unknown[] = [];
  const watch = store.watchStreams({
    onDrop: (cause) => drops.push(cause),
    onBatch: (batch) => (events.push(...batch), onBatch()),
  });
  const revisionsOf = (name: string) => events.flatMap(({ stream, revision }) => (stream === name ? revision : []));
  return { watch, events, drops, revisionsOf, received: (count: number) => until(() => events.length >= count) };
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, n) => from + n);

describe.each(STORES)('chosen streams on $name', (kind) => {
  const { open, openThroughProxy } = useStore(kind);
  let writer: EventStore;
  let stream: string;

  beforeEach(async () => {
    writer = await open();
    stream = newStream();
  });

  it('gives what follows a revision, old and new, and nothing of a stream with a like name', async () => {
    const { watch, events, received } = watchOn(await open());
    await writer.append(stream, NO_STREAM, newEvents(450));
    watch.add(stream, 1);
    await received(448);
    for (const other of [`${stream}-2`, `other-${stream}`]) await writer.append(other, NO_STREAM, newEvents(1));
    await writer.append(stream, 449, newEvents(2));
    await received(450);
    expect(events).toEqual(await writer.readStream(stream, 1));
  });

  it('waits for a stream that does not exist yet, whatever its name ends in', async () => {
    const { watch, revisionsOf, received } = watchOn(await open());
    const names = ['a b', `';"`, 'é🎲'].map((ending) => stream + ending);
    for (const name of [...names, '$all']) watch.add(name, NO_STREAM);
    for (const revision of [0, 1]) {
      for (const name of names) await writer.append(name, revision - 1, newEvents(1));
      await received(3 * (revision + 1));
    }
    expect(names.map(revisionsOf)).toEqual(names.map(() => [0, 1]));
  });

  it('leaves out what the caller says it has, and a stream that was removed until it is added again', async () => {
    const { watch, revisionsOf, received } = watchOn(await open());
    const removed = newStream();
    for (const name of [stream, removed]) {
      watch.add(name, NO_STREAM);
      await writer.append(name, NO_STREAM, newEvents(1));
    }
    await received(2);
    watch.remove(removed);
    watch.add(stream, 2);
    watch.add(stream, 0);
    for (const name of [removed, stream]) await writer.append(name, 0, newEvents(3));
    await received(3);
    expect([revisionsOf(stream), revisionsOf(removed)]).toEqual([[0, 3], [0]]);
    watch.remove(stream);
    watch.add(removed, 1);
    await received(5);
    expect(revisionsOf(removed)).toEqual([0, 2, 3]);
  });

  it('gives what the same store appends, too', async () => {
    const { watch, revisionsOf, received } = watchOn(writer);
    watch.add(stream, NO_STREAM);
    for (let revision = 0; revision < 3; revision++) {
      await writer.append(stream, revision - 1, newEvents(1));
      await received(revision + 1);
    }
    expect(revisionsOf(stream)).toEqual([0, 1, 2]);
  });

  it('misses and repeats nothing while streams are added in the midst of appends', async () => {
    const { watch, revisionsOf, received } = watchOn(await open());
    const streams = Array.from({ length: 120 }, newStream);
    const playAll = async (first: number) => {
      for (const name of streams.slice(first, first + 20)) {
        for (let n = 0; n < 3; n++) {
          const appended = writer.append(name, 2 * n - 1, newEvents(2));
          if (n === first % 3) watch.add(name, NO_STREAM);
          await appended;
        }
      }
    };
    await Promise.all([0, 20, 40, 60, 80, 100].map(playAll));
    await received(6 * streams.length);
    expect(streams.map(revisionsOf)).toEqual(streams.map(() => range(0, 6)));
  });

  it('keeps all that comes while the caller is busy', async () => {
    let resume: () => void;
    const busy = new Promise<void>((resolve) => (resume = resolve));
    const { watch, revisionsOf, received } = watchOn(await open(), () => busy);
    watch.add(stream, NO_STREAM);
    await writer.append(stream, NO_STREAM, newEvents(1));
    await received(1);
    await writer.append(stream, 0, newEvents(2500));
    resume();
    await received(2501);
    expect(revisionsOf(stream)).toEqual(range(0, 2501));
  });

  it.each(['cut', 'stall'] as const)('makes up for what a %s of its connections hid', async (fault) => {
    const { proxy, store } = await openThroughProxy(1000);
    const { watch, events, drops, received } = watchOn(store);
    const sent = newEvents(3);
    watch.add(stream, NO_STREAM);
    await writer.append(stream, NO_STREAM, sent.slice(0, 1));
    await received(1);
    proxy[fault]();
    await writer.append(stream, 0, sent.slice(1, 2));
    await received(2);
    await writer.append(stream, 1, sent.slice(2));
    await received(3);
    expect(idsOf(events)).toEqual(idsOf(sent));
    expect(drops).not.toEqual([]);
  });

  it('ends with the error of a handler that throws, and without one when the store closes', async () => {
    const store = await open();
    const failure = new Error('No.');
    const [failing, quiet] = [watchOn(store, () => Promise.reject(failure)), watchOn(store)];
    await writer.append(stream, NO_STREAM, newEvents(1));
    for (const { watch } of [failing, quiet]) watch.add(stream, NO_STREAM);
    await expect(failing.watch.done).rejects.toBe(failure);
    await store.close();
    await expect(quiet.watch.done).resolves.toBeUndefined();
  });
});
