import { status } from '@grpc/grpc-js';
import { startProxy } from '@bluffhouse/test-support';
import { closeAfterEach, follow, idsOf, newEvent, newEvents, PATIENT_MS, until } from '../../test/harness.js';
import { startStandIn, type StandIn } from '../../test/index.js';
import { InvalidStoreRequestError, NO_STREAM, openEventStoreDbStore, type EventStore } from '../index.js';
import { Connection } from './connection.js';
import { readAll } from './reads.js';

// These need a server that misbehaves on cue, so they run on the stand-in even when there is a real one.
const closing = closeAfterEach();
const open = async (url: string) => closing(await openEventStoreDbStore(url, { timeoutMs: PATIENT_MS }));
let node: StandIn;
let store: EventStore;

beforeEach(async () => {
  node = closing(await startStandIn({ maxLag: 200 }));
  store = await open(node.url);
});

it('reads past long runs of system events', async () => {
  node.log.addSystemEvents(40);
  expect(await store.head()).toBeNull();
  const events = newEvents(3);
  for (const [revision, event] of events.entries()) {
    await store.append('a', revision - 1, [event]);
    node.log.addSystemEvents(40);
  }
  const log = await store.readAll(null, 3);
  expect(idsOf(log)).toEqual(idsOf(events));
  expect(await store.head()).toBe(log[2].position);
  expect(await store.readAll(log[2].position, 1)).toEqual([]);
});

it("reads another program's events, whatever bytes they hold", async () => {
  const bodies = [[], [0xff, 0xfe, 0], [...Buffer.from('7')], [...Buffer.from('{"é":1}')]].map(
    (each) => new Uint8Array(each),
  );
  node.log.append(
    'theirs',
    NO_STREAM,
    bodies.map((data) => ({ id: newEvent().id, type: 'Theirs', data, metadata: data })),
  );
  const read = (await store.readAll(null, 10)).map(({ data, metadata }) => [data, metadata]);
  expect(read).toEqual([{}, {}, {}, { é: 1 }].map((value) => [value, value]));
});

it('delivers old events in large batches', async () => {
  for (let count = 0; count < 4500; count += 500) {
    await store.append(
      'a',
      count - 1,
      Array.from({ length: 500 }, () => newEvent({ text: 'x'.repeat(500) })),
    );
  }
  const sizes: number[] = [];
  store.subscribeAll({ after: null, onBatch: ({ length }) => void sizes.push(length) });
  await until(() => sizes.reduce((sum, size) => sum + size, 0) === 4500);
  // Three if the machine is quick; taken as they arrive, there would be about forty.
  expect(sizes.length).toBeLessThan(15);
});

it('waits for a node that is not ready', async () => {
  node.role = 'not-ready';
  setTimeout(() => (node.role = 'leader'), 200);
  await Promise.all([store.append('a', NO_STREAM, newEvents(1)), store.head()]);
  expect(await store.readStream('a')).toHaveLength(1);
});

it('follows the leader when it moves', async () => {
  const events = newEvents(2);
  const subscriber = follow(store, null, ['a']);
  await store.append('a', NO_STREAM, events.slice(0, 1));
  node.role = { leaderPort: closing(await startStandIn({ log: node.log })).port };
  await store.append('a', 0, events.slice(1));
  await subscriber.received(2);
  expect(idsOf(subscriber.events)).toEqual(idsOf(events));
  expect(idsOf(await (await open(node.url)).readStream('a'))).toEqual(idsOf(events));
});

it('says so when access is denied', async () => {
  node.role = 'locked';
  await expect(store.append('a', NO_STREAM, newEvents(1))).rejects.toThrow(/^EventStoreDB refused.*Access Denied/);
  await expect(open(node.url)).rejects.toThrow('Its URL needs user:password@');
  node.role = 'wrong-password';
  await expect(open(node.url)).rejects.toThrow('does not accept the user and password');
});

it("takes KurrentDB's URL, and its error for an event that is too large as a refusal", async () => {
  const renamed = await open(node.url.replace('esdb', 'kurrentdb'));
  await renamed.append('a', NO_STREAM, newEvents(1));
  node.role = 'small-events';
  await expect(renamed.append('a', 0, newEvents(1))).rejects.toMatchObject({
    name: 'RefusedError',
    message: expect.stringContaining('MaximumAppendEventSizeExceeded'),
  });
});

it('points at TLS when the two ends disagree about it', async () => {
  const opening = openEventStoreDbStore(node.url.replace('tls=false', 'tls=true'), { timeoutMs: 500 });
  await expect(opening).rejects.toThrow('needs tls=false');
});

it('holds the server back for a slow subscriber, and resubscribes when it is dropped for that', async () => {
  let release = false;
  const subscriber = follow(store, null, ['a'], () => until(() => release));
  await until(() => node.subscribers === 1);
  const ids: string[] = [];
  while (node.subscribers === 1 && ids.length < 20_000) {
    const events = Array.from({ length: 50 }, () => newEvent({ text: 'x'.repeat(200) }));
    await store.append('a', ids.length - 1, events);
    ids.push(...idsOf(events));
  }
  release = true;
  await subscriber.received(ids.length);
  expect(idsOf(subscriber.events)).toEqual(ids);
  expect(subscriber.drops).toMatchObject([{ message: expect.stringContaining('too slow') }]);
});

it('takes it for no loss when a watch is dropped as too slow', async () => {
  const [ids, drops] = [[], []];
  const onBatch = (events) => void ids.push(...idsOf(events));
  const watch = store.watchStreams({ onBatch, onDrop: (cause) => void drops.push(cause) });
  const events = newEvents(302);
  watch.add('a', NO_STREAM);
  for (const [from, to] of [
    [0, 1],
    [1, 301],
    [301, 302],
  ]) {
    await store.append('a', from - 1, events.slice(from, to));
    await until(() => ids.length === to);
  }
  expect([ids, drops, node.subscribers]).toEqual([idsOf(events), [], 1]);
});

it('shares one call between subscriptions, and ends it when the last has stopped or failed', async () => {
  const stopped = follow(store, null, []);
  const failed = follow(store, null, [], () => Promise.reject(new Error('Failed.')));
  await until(() => node.subscribers === 1);
  await stopped.subscription.stop();
  await store.ping();
  expect(node.subscribers).toBe(1);
  await store.append('a', NO_STREAM, newEvents(1));
  await expect(failed.subscription.done).rejects.toThrow('Failed.');
  await until(() => node.subscribers === 0);
});

it('never takes a read that was cut short for a whole one', async () => {
  const proxy = closing(await startProxy(node.url));
  const connection = new Connection(proxy.url);
  await store.append('a', NO_STREAM, newEvents(1));
  expect(await readAll(connection, null, 10)).toHaveLength(1);
  proxy.stall();
  const outcome = readAll(connection, null, 10).catch((error) => error.code);
  await new Promise(setImmediate);
  await connection.close();
  expect(await outcome).toBe(status.CANCELLED);
});

it.each([
  'https://admin:hunter2@127.0.0.1:1',
  'kurrentdb://admin:hunter2@127.0.0.1:port',
  'esdb://admin:hunter2@127.0.0.1:port',
  'esdb://a:hunter2@127.0.0.1?tls=no',
  'esdb://a:hunter2@127.0.0.1?tlsCAFile=missing.pem',
  'esdb://a:x@hunter2@127.0.0.1',
  'esdb://a:x:hunter2@127.0.0.1',
  'esdb://a:1?hunter2=x@127.0.0.1',
  'esdb://a:hunter2%@127.0.0.1',
  'esdb://hunter2@127.0.0.1',
])('refuses %s without repeating its password', async (url) => {
  const error = await open(url).catch((caught) => caught);
  expect(error).toBeInstanceOf(InvalidStoreRequestError);
  expect(error.message).toMatch(/^The EventStoreDB URL/);
  expect(JSON.stringify([error, error.stack, error.cause])).not.toContain('hunter2');
});
