import { join } from 'node:path';
import { BluffhouseClient } from '@bluffhouse/client';
import type { SignInRequest } from '@bluffhouse/contracts';
import { readSettings, startServer } from '@bluffhouse/server';
import { ROOT, withTemporaryPostgres } from '@bluffhouse/test-support';

const ADMIN = { username: 'admin', password: 'only for the benchmark' };
const env = { PORT: '0', RATE_LIMITS: 'off', LOG_LEVEL: 'error', ADMIN_PASSWORD: ADMIN.password };
const pagesDir = join(ROOT, 'apps/web/out');

export interface Site {
  readonly baseUrl: string;
  readonly databaseUrl: string;
  readonly staff: BluffhouseClient;
  readonly signIn: SignInRequest;
}

/** Runs `use` against the real server and pages, with the admin signed in. */
export const withServer = <T>(use: (site: Site) => Promise<T>): Promise<T> =>
  withTemporaryPostgres(async (databaseUrl) => {
    const server = await startServer({ ...readSettings(env), databaseUrl, pagesDir });
    try {
      const baseUrl = `http://127.0.0.1:${server.port}`;
      const staff = new BluffhouseClient({ baseUrl });
      await staff.account.signIn(ADMIN);
      return await use({ baseUrl, databaseUrl, staff, signIn: ADMIN });
    } finally {
      await server.close();
    }
  });
