import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEventStore, type EventStore } from '@bluffhouse/event-store';
import { until } from '@bluffhouse/test-support';
import { freePort } from './ports.js';

/** With this program, each test database gets a real EventStoreDB of its own. It is given a port and a folder. */
const COMMAND = process.env.TEST_EVENTSTORE_COMMAND;

/** For a server whose log a test breaks with SQL. */
export const ON_POSTGRES = { EVENTSTORE_URL: '' };
/** For one such test among others. */
export const itOnPostgres = COMMAND ? it.skip : it;

const urls = new Map<string, Promise<string>>();
const stops: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

async function startRealStore(command: string) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'bluffhouse-esdb-'));
  const child = spawn(command, [String(port), folder], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  stops.push(async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  const isLive = () =>
    fetch(`http://127.0.0.1:${port}/health/live`).then(
      ({ ok }) => ok,
      () => false,
    );
  await until('EventStoreDB to start', isLive);
  return `esdb://127.0.0.1:${port}?tls=false`;
}

/** The EVENTSTORE_URL that goes with a test's database, which is empty for Postgres. */
export function eventStoreUrlOf(databaseUrl: string) {
  if (!COMMAND) return '';
  const name = new URL(databaseUrl).pathname;
  if (!urls.has(name)) urls.set(name, startRealStore(COMMAND));
  return urls.get(name)!;
}

export const openStoreOf = async (databaseUrl: string) =>
  openEventStore({ databaseUrl, eventStoreUrl: await eventStoreUrlOf(databaseUrl) });

/** Reads the store directly, since a request would load the game and so wake it. */
export const storedTypes = async (store: EventStore, gameId: string) =>
  (await store.readStream(`game-${gameId}`)).map(({ type }) => type);
