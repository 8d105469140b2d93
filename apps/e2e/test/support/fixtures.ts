import { test as base } from '@playwright/test';
import { ADMIN_PASSWORD, Installation } from '../../../../tools/test/bluffhouse.js';

export { expect } from '@playwright/test';

/** Chromium maps this name to 127.0.0.1, and treats it as a phone treats a home network's address: as not secure. */
export const LAN_HOST = 'bluffhouse.test';

export interface Server {
  url: string;
  /** The same server, on a plain-HTTP origin other than localhost. Only the browser can resolve it. */
  lanUrl: string;
  adminPassword: string;
  /** Stops the server, runs `whileDown`, and starts it again with the same port and data. */
  restart(whileDown?: () => Promise<void>): Promise<void>;
}

/** Playwright's `test`, with the built command running on a data folder of its own. Relative URLs lead to it. */
export const test = base.extend<{ serverOutput: void }, { server: Server & { output(): string } }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const installation = new Installation();
      try {
        let run = installation.run();
        const url = await run.address();
        const { port } = new URL(url);
        await use({
          url,
          lanUrl: `http://${LAN_HOST}:${port}`,
          adminPassword: ADMIN_PASSWORD,
          output: () => run.output,
          async restart(whileDown) {
            await run.stop();
            await whileDown?.();
            run = installation.run({ PORT: port });
            await run.address();
          },
        });
      } finally {
        await installation.remove();
      }
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  serverOutput: [
    async ({ server }, use, testInfo) => {
      await use();
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('server', { body: server.output() });
    },
    { auto: true },
  ],
});
