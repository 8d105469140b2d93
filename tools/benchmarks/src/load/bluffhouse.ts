import { randomBytes } from 'node:crypto';
import type { Credentials, ProjectionList } from '@bluffhouse/contracts';
import { BLUFFHOUSE_SCRIPT, Installation, poll, type Run } from '@bluffhouse/test-support';
import { call } from '../shared/http.js';
import type { Server } from './contender.js';
import type { Options } from './options.js';

const ADMIN = { username: 'admin', password: randomBytes(16).toString('hex') };
/** A slow start is a figure to report, and no reason to give up. */
const START_PATIENCE_MS = 600_000;

export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };

export interface BluffhouseServer extends Required<Server> {
  readonly startUpMs: number;
}

export interface Bluffhouse {
  /** `own` are settings of this one node. */
  start(own?: NodeJS.ProcessEnv): Promise<BluffhouseServer>;
  rebuild(): Promise<void>;
}

async function waitForProjections(port: number, token: string): Promise<number> {
  const allRead = async (): Promise<ProjectionList | undefined> => {
    const { projections } = await call<ProjectionList>(port, '/admin/projections', { token });
    const stuck = projections.find(({ failure }) => failure);
    if (stuck) throw new Error(`The projection ${stuck.name} has stopped: ${stuck.failure?.error}`);
    return projections.every(({ lag }) => lag.events === 0) ? { projections } : undefined;
  };
  const first = (await poll(allRead, { patienceMs: Infinity, everyMs: 200 }))?.projections[0];
  if (!first) throw new Error('The server has no projections.');
  return first.applied;
}

/** The built command on one database. Unless `more` says otherwise, only the rate limits are off. */
export function bluffhouseOn(
  databaseUrl: string,
  { eventStoreUrl, profile }: Partial<Options> = {},
  more = {},
): Bluffhouse {
  const installation = new Installation({ isAttached: true });
  const storage = { DATABASE_URL: databaseUrl, EVENTSTORE_URL: eventStoreUrl };
  const settings = { ...storage, NODE_ENV: 'production', ADMIN_PASSWORD: ADMIN.password, ...more };
  const node = [process.execPath, ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [])];
  const launch = (command: string, own = {}): Run =>
    installation.run({ ...settings, ...own }, [...node, BLUFFHOUSE_SCRIPT, command]);

  return {
    async start(own) {
      const startedAt = performance.now();
      const run = launch('start', own);
      run.onLine((line, stream) => {
        if (stream === 'stderr' || line.startsWith('{')) console.error(line);
      });
      const port = Number(new URL(await run.address(START_PATIENCE_MS)).port);
      await call(port, '/health/ready');
      const startUpMs = performance.now() - startedAt;
      const { token } = await call<Credentials>(port, '/sessions', { body: ADMIN });
      const caughtUp = (): Promise<number> => waitForProjections(port, token);
      await caughtUp();
      return { protocol: 'bluffhouse', pid: run.pid, port, startUpMs, caughtUp, stop: () => run.stop() };
    },

    async rebuild() {
      const run = launch('rebuild');
      const ending = await run.exited;
      if (ending !== 0) throw new Error(`The rebuild ended with ${ending}, saying:\n${run.output}`);
    },
  };
}
