import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../setup/workspace.js';
import { call } from './http.js';
import { startNode } from './processes.js';

const COMMAND = join(ROOT, 'apps/cli/bin/bluffhouse.js');
const ADMIN = { username: 'admin', password: randomBytes(16).toString('hex') };

/** The built command on one database. Only the rate limits are off. */
export class Installation {
  constructor(databaseUrl, { eventStoreUrl, profile }) {
    this.env = { DATABASE_URL: databaseUrl, EVENTSTORE_URL: eventStoreUrl, ADMIN_PASSWORD: ADMIN.password };
    this.command = [...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : []), COMMAND];
  }

  async start() {
    const startedAt = performance.now();
    const server = startNode([...this.command, 'start'], { ...this.env, PORT: '0', RATE_LIMITS: 'off' });
    const announced = new Promise((resolve) =>
      createInterface(server.stdout).on('line', (line) => {
        const [, port] = /is running at \S+:(\d+)/.exec(line) ?? [];
        if (port) resolve(Number(port));
        else if (line.startsWith('{')) console.error(line);
      }),
    );
    const port = await Promise.race([announced, server.failure]);
    await call(port, '/health/ready');
    const startUpMs = performance.now() - startedAt;
    const { token } = await call(port, '/sessions', { body: ADMIN });

    /** Waits until no projection has an event left to read, and resolves with the length of the log. */
    async function caughtUp() {
      for (; ; await sleep(200)) {
        const { projections } = await call(port, '/admin/projections', { token });
        const stuck = projections.find(({ failure }) => failure);
        if (stuck) throw new Error(`The projection ${stuck.name} has stopped: ${stuck.failure.error}`);
        if (projections.every(({ lag }) => lag.events === 0)) return projections[0].applied;
      }
    }
    await caughtUp();
    return { pid: server.pid, port, startUpMs, caughtUp, stop: () => server.stop('SIGTERM') };
  }

  async rebuild() {
    const command = startNode([...this.command, 'rebuild'], this.env, 'ignore');
    command.stdout.resume();
    const [code] = await command.exited;
    if (code !== 0) await command.failure;
  }
}
