import { follow, idsOf, newEvents, newStream, STORES, until, useStore } from '../test/harness.js';
import { NO_STREAM, RevisionConflictError, StoreUnavailableError, type EventStore } from './index.js';

/** For tests that wait for a time-out. */
const HASTY_MS = 2000;

describe.each(STORES)('faults on $name', (kind) => {
  const { open, openAt, openThroughProxy } = useStore(kind);
  let direct: EventStore;
  let stream: string;
  const stored = async () => idsOf(await direct.readStream(stream));

  /** Opens the connections first, so that a fault hits the call that the test makes next. */
  async function openWarm(timeoutMs?: number) {
    const { store, proxy } = await openThroughProxy(timeoutMs);
    await store.append(newStream(), NO_STREAM, newEvents(1));
    await store.ping();
    return { store, proxy };
  }

  beforeEach(async () => {
    direct = await open();
    stream = newStream();
  });

  it.each(['cut', 'stall'] as const)('resubscribes after a %s, with no event lost or repeated', async (fault) => {
    const { store, proxy } = await openThroughProxy(HASTY_MS);
    const events = newEvents(7);
    const subscriber = follow(store, await store.head(), [stream]);
    await direct.append(stream, NO_STREAM, events.slice(0, 1));
    for (const count of [1, 4]) {
      await subscriber.received(count);
      const drops = subscriber.drops.length;
      proxy[fault]();
      await direct.append(stream, count - 1, events.slice(count, count + 3));
      // Again and again, in case a connection was still being opened.
      await until(() => subscriber.drops.length > drops || proxy[fault]());
    }
    await subscriber.received(7);
    expect(idsOf(subscriber.events)).toEqual(idsOf(events));
  });

  it.each(['cut', 'stall'] as const)('carries calls through a %s', async (fault) => {
    const { store, proxy } = await openWarm(2 * HASTY_MS);
    const events = newEvents(2);
    proxy[fault]();
    await Promise.all([store.append(stream, NO_STREAM, events), store.ping()]);
    expect(idsOf(await store.readStream(stream))).toEqual(idsOf(events));
  });

  it('retries an append whose answer is lost, and stores it once', async () => {
    const { store, proxy } = await openWarm();
    const [events, later] = [newEvents(2), newEvents(1)];
    proxy.loseAnswers();
    const append = store.append(stream, NO_STREAM, events);
    await until(async () => (await stored()).length > 0);
    await direct.append(stream, 1, later);
    proxy.cut();
    await append;
    expect(await stored()).toEqual(idsOf([...events, ...later]));
  });

  it('reports a conflict if another writer got in before the retry', async () => {
    const { store, proxy } = await openWarm();
    const theirs = newEvents(1);
    proxy.stall();
    const outcome = store.append(stream, NO_STREAM, newEvents(1)).catch((error) => error);
    await direct.append(stream, NO_STREAM, theirs);
    proxy.cut();
    expect(await outcome).toBeInstanceOf(RevisionConflictError);
    expect(await stored()).toEqual(idsOf(theirs));
  });

  it.each([
    ['was', 'loseAnswers', 2],
    ['was not', 'stall', 0],
  ] as const)(
    'reports an unknown outcome for an append that %s stored; a repeat settles it',
    async (_, fault, count) => {
      const { store, proxy } = await openWarm(HASTY_MS);
      const events = newEvents(2);
      proxy.admit('refuse');
      proxy[fault]();
      await expect(store.append(stream, NO_STREAM, events)).rejects.toThrow(StoreUnavailableError);
      expect(await stored()).toHaveLength(count);
      proxy.heal();
      await store.append(stream, NO_STREAM, events);
      expect(await stored()).toEqual(idsOf(events));
    },
  );

  it.each(['refuse', 'goSilent'] as const)(
    'fails every call while the store is away (%s), then recovers',
    async (fault) => {
      const { store, proxy } = await openWarm(HASTY_MS);
      const start = await store.head();
      const events = newEvents(2);
      proxy[fault]();
      const subscriber = follow(store, start, [stream]);
      const stopped = follow(store, start, [stream]);
      const calls = [
        store.append(stream, NO_STREAM, events),
        store.readStream(stream),
        store.readAll(start, 10),
        store.head(),
        store.ping(),
        openAt(proxy.url, HASTY_MS),
      ];
      const outcomes = await Promise.all(calls.map((call) => call.catch((error) => error)));
      expect(outcomes).toEqual(calls.map(() => expect.any(StoreUnavailableError)));
      await stopped.subscription.stop();
      expect(subscriber.drops).not.toEqual([]);

      proxy.heal();
      const append = () => store.append(stream, NO_STREAM, events).then(() => true);
      await until(() => append().catch(() => false));
      await subscriber.received(2);
      expect(idsOf(subscriber.events)).toEqual(idsOf(events));
      expect(stopped.events).toEqual([]);
    },
  );

  it('reports a checkpoint from another log, and lets it disturb no other call', async () => {
    const { store } = await openWarm(HASTY_MS);
    const [pastTheEnd, ...misplaced] =
      kind.name === 'Postgres' ? ['999999999999'] : ['999999999999/999999999999', '7/7', '3/9'];
    const healthy = follow(store, await store.head(), [stream]);
    const lost = [pastTheEnd, ...misplaced].map((position) => follow(store, position, [stream]));
    await until(() => lost.every(({ drops }) => drops.length >= 3));
    await store.append(stream, NO_STREAM, newEvents(1));
    await healthy.received(1);
    await expect(store.readAll(pastTheEnd, 1)).rejects.toThrow(/log ends before position|did not answer/);
    expect(lost[0].drops[0]).toMatchObject({
      message: expect.stringContaining(`log ends before position ${pastTheEnd}`),
    });
    expect(lost.flatMap(({ events }) => events)).toEqual([]);
    expect(healthy.drops).toEqual([]);
  });

  it('closes while the store is silent', async () => {
    const { store, proxy } = await openWarm(HASTY_MS);
    proxy.goSilent();
    const { subscription } = follow(store, null, []);
    const outcome = store.append(stream, NO_STREAM, newEvents(1)).catch((error) => error);
    await store.close();
    await subscription.done;
    expect(await outcome).toBeInstanceOf(StoreUnavailableError);
  });

  it('keeps every append once and every read whole while the link is cut again and again', async () => {
    const { store, proxy } = await openWarm();
    const start = await store.head();
    const long = newEvents(300);
    await direct.append(stream, NO_STREAM, long);
    const streams = Array.from({ length: 10 }, newStream);
    const subscriber = follow(store, start, streams);
    await Promise.all(
      streams.map(async (name, writer) => {
        for (let round = 0; round < 20; round++) {
          if (writer === 0 && round % 3 === 0) setTimeout(proxy.cut, round);
          await store.append(name, 2 * round - 1, newEvents(2));
          if (writer === 1) expect(await store.readStream(stream)).toHaveLength(300);
        }
      }),
    );
    await subscriber.received(400);
    for (const name of streams) {
      const events = await direct.readStream(name);
      expect(events).toHaveLength(40);
      expect(idsOf(subscriber.events.filter((event) => event.stream === name))).toEqual(idsOf(events));
    }
  });
});
