import fc from 'fast-check';
import { idsOf, newEvent, newEvents, newStream, readLog, STORES, useStore } from '../test/harness.js';
import { InvalidStoreRequestError, MAX_APPEND_BYTES, NO_STREAM, RevisionConflictError } from './index.js';
import type { EventStore } from './index.js';

describe.each(STORES)('streams on $name', (kind) => {
  const { open } = useStore(kind);
  let store: EventStore;
  let stream: string;
  const stored = async () => idsOf(await store.readStream(stream));

  beforeEach(async () => {
    store = await open();
    stream = newStream();
  });

  it('numbers events from 0, and reads those after a revision', async () => {
    const events = newEvents(3);
    await store.append(stream, NO_STREAM, events.slice(0, 2));
    await store.append(stream, 1, events.slice(2));
    const expected = events.map((event, revision) => ({ ...event, stream, revision }));
    expect(await store.readStream(stream)).toEqual(expected);
    expect(await store.readStream(stream, 0)).toEqual(expected.slice(1));
    expect(await store.readStream(stream, NO_STREAM, 1)).toEqual(expected.slice(0, 1));
    expect(await store.readStream(stream, 0, 5)).toEqual(expected.slice(1));
    for (const after of [2, 3, Number.MAX_SAFE_INTEGER]) expect(await store.readStream(stream, after)).toEqual([]);
  });

  it.each([newStream(), '', '$stats', '$users', 'a\0b'])(
    'finds no events under a name never written (%#)',
    async (name) => {
      expect(await store.readStream(name)).toEqual([]);
    },
  );

  it('reads a long stream whole', async () => {
    const events = newEvents(2500);
    await store.append(stream, NO_STREAM, events);
    expect(await stored()).toEqual(idsOf(events));
  });

  it.each([NO_STREAM, 0, 2, 50, Number.MAX_SAFE_INTEGER])('refuses revision %d of a stream at 1', async (revision) => {
    const events = newEvents(2);
    await store.append(stream, NO_STREAM, events);
    await expect(store.append(stream, revision, newEvents(3))).rejects.toThrow(RevisionConflictError);
    expect(await stored()).toEqual(idsOf(events));
  });

  it('refuses revision 0 of a stream that does not exist', async () => {
    await expect(store.append(stream, 0, newEvents(1))).rejects.toThrow(RevisionConflictError);
    expect(await stored()).toEqual([]);
  });

  it('stores a repeated append once: at the same time, from another instance, and after later writes', async () => {
    const other = await open();
    const [first, second, third] = [newEvents(2), newEvents(2), newEvents(1)];
    await Promise.all([store, store, other].map((writer) => writer.append(stream, NO_STREAM, first)));
    await store.append(stream, 1, second);
    await store.append(stream, 3, third);
    await other.append(stream, NO_STREAM, first);
    await other.append(stream, 1, second);
    expect(await stored()).toEqual(idsOf([...first, ...second, ...third]));
  });

  it('knows a repeat by its ids alone, whatever their case', async () => {
    const event = newEvent({ version: 1 });
    await store.append(stream, NO_STREAM, [{ ...event, id: event.id.toUpperCase() }]);
    await store.append(stream, NO_STREAM, [{ ...event, data: { version: 2 } }]);
    expect(await store.readStream(stream)).toMatchObject([event]);
  });

  it('refuses a repeat that adds, swaps or replaces events', async () => {
    const [a, b, c] = newEvents(3);
    await store.append(stream, NO_STREAM, [a, b]);
    for (const events of [[a, b, c], [b, a], [a, c], [b]]) {
      await expect(store.append(stream, NO_STREAM, events)).rejects.toThrow(RevisionConflictError);
    }
    expect(await stored()).toEqual(idsOf([a, b]));
  });

  it('stores the same ids again at a new revision', async () => {
    const event = newEvent();
    await store.append(stream, NO_STREAM, [event]);
    await store.append(stream, 0, [event]);
    expect(await stored()).toEqual([event.id, event.id]);
  });

  it('lets exactly one of the writers that race from two instances win each revision', async () => {
    const writers = [store, await open()];
    const winners: string[] = [];
    for (let round = 0; round < 15; round++) {
      const entries = Array.from({ length: 8 }, () => newEvents(2));
      const results = await Promise.allSettled(
        entries.map((events, n) => writers[(n + round) % 2].append(stream, winners.length - 1, events)),
      );
      const errors = results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : []));
      expect(errors).toEqual(Array(7).fill(expect.any(RevisionConflictError)));
      winners.push(...idsOf(entries[results.findIndex((result) => result.status === 'fulfilled')]));
    }
    expect(await stored()).toEqual(winners);
  });

  it('fails only the append that conflicts or is bad, among those sent together', async () => {
    const repeated = newEvents(2);
    await store.append(stream, NO_STREAM, repeated);
    const [before, after] = [newStream(), newStream()];
    const outcomes = await Promise.all(
      [
        store.append(before, NO_STREAM, newEvents(2)),
        store.append(newStream(), 4, newEvents(2)),
        store.append(stream, NO_STREAM, repeated),
        store.append(newStream(), NO_STREAM, [newEvent({ n: 1n })]),
        store.append(after, NO_STREAM, newEvents(3)),
      ].map((append) => append.then(() => 'stored').catch((error) => error.name)),
    );
    expect(outcomes).toEqual(['stored', 'RevisionConflictError', 'stored', 'InvalidStoreRequestError', 'stored']);
    expect(await store.readStream(before)).toHaveLength(2);
    expect(await store.readStream(after)).toHaveLength(3);
  });

  it('never shows part of an append', async () => {
    const reader = await open();
    const lengths = new Set<number>();
    const reading = (async () => {
      while (!lengths.has(350)) lengths.add((await reader.readStream(stream)).length);
    })();
    for (let count = 0; count < 350; count += 7) await store.append(stream, count - 1, newEvents(7));
    await reading;
    expect([...lengths].filter((length) => length % 7 !== 0)).toEqual([]);
  });

  it('returns exactly what it was given', async () => {
    const start = await store.head();
    const awkward = [
      '\0',
      '\ud800',
      'a\udfffb',
      '\\u0000',
      '\n\r\t',
      '"\'\\',
      '\u2028',
      '🎲',
      '\ufeff',
      '$$',
      'NULL',
      '',
    ];
    const values = [
      ...awkward.map((text) => ({ [text]: text })),
      { z: 1, a: 2, big: 1e308, small: 5e-324, exact: Number.MAX_SAFE_INTEGER },
      [1, null],
      ...fc.sample(fc.record({ json: fc.jsonValue({ stringUnit: 'binary' }) }), { seed: 1, numRuns: 100 }),
    ];
    stream += ' "é🎲", {\\}';
    const events = values.map((value) => ({ ...newEvent(value), type: 'Tÿpe, "🎲"', metadata: value }));
    await store.append(stream, NO_STREAM, events);
    const asText = (list: readonly any[]) =>
      list.map(({ type, data, metadata }) => JSON.stringify([type, data, metadata]));
    expect(asText(await store.readStream(stream))).toEqual(asText(events));
    expect(asText(await readLog(store, start, [stream]))).toEqual(asText(events));
  });

  it('takes an append of exactly 1 MiB, and refuses a byte more', async () => {
    const overhead = '{"text":""}{}'.length + 2 * 'Noted'.length;
    const half = (extra: number) => newEvent({ text: 'x'.repeat(MAX_APPEND_BYTES / 2 - overhead + extra) });
    await expect(store.append(stream, NO_STREAM, [half(0), half(1)])).rejects.toThrow(
      'An append may hold at most 1 MiB, and this one holds 1048577 bytes.',
    );
    const events = [half(0), half(0)];
    await store.append(stream, NO_STREAM, events);
    expect(await store.readStream(stream)).toMatchObject(events);
  });

  const twice = newEvent();
  it.each<[string, any[], RegExp]>([
    ['no events', [], /at least one event/],
    ['an id that is no UUID', [newEvent(), { ...newEvent(), id: 'one' }], /id of event 1 must be a UUID/],
    ['the nil UUID', [{ ...newEvent(), id: '00000000-0000-0000-0000-000000000000' }], /must be a UUID/],
    ['one id twice', [twice, twice], /same id/],
    ['a system type', [{ ...newEvent(), type: '$metadata' }], /type of event 0/],
    ['a line break in a type', [{ ...newEvent(), type: 'a\nb' }], /type of event 0/],
    ['a bigint', [newEvent({ chips: 1n })], /data of event 0/],
    ['no metadata', [{ ...newEvent(), metadata: undefined }], /metadata of event 0/],
    ['over 1 MiB in fewer characters', [newEvent({ text: 'é'.repeat(MAX_APPEND_BYTES / 2) })], /at most 1 MiB/],
  ])('refuses an append with %s', async (_, events, reason) => {
    const append = store.append(stream, NO_STREAM, events);
    await expect(append).rejects.toThrow(InvalidStoreRequestError);
    await expect(append).rejects.toThrow(reason);
    expect(await stored()).toEqual([]);
  });

  it('refuses a name or a revision that a store could misread', async () => {
    for (const name of ['', '$all', 'a\nb', 'a\0', '\ud800', 'x'.repeat(201)]) {
      await expect(store.append(name, NO_STREAM, newEvents(1))).rejects.toThrow(/stream's name/);
    }
    for (const revision of [-2, 0.5, NaN]) {
      await expect(store.append(stream, revision, newEvents(1))).rejects.toThrow(/revision must be/);
      await expect(store.readStream(stream, revision)).rejects.toThrow(/revision must be/);
    }
  });
});
