import { fileURLToPath } from 'node:url';
import { BluffhouseClient } from '@bluffhouse/client';
import { withTemporaryServer } from '../temporary.js';

const ADMIN = { username: 'admin', password: 'only for the benchmark' };
const env = { LOG_LEVEL: 'error', ADMIN_PASSWORD: ADMIN.password };
const pagesDir = fileURLToPath(new URL('../../apps/web/out', import.meta.url));

/** Runs `use` against the real server and pages, with the admin signed in. */
export const withServer = (use) =>
  withTemporaryServer({ env, pagesDir }, async (baseUrl, databaseUrl) => {
    const staff = new BluffhouseClient({ baseUrl });
    await staff.account.signIn(ADMIN);
    return use({ baseUrl, databaseUrl, staff, signIn: ADMIN });
  });
