import { Installation } from '@bluffhouse/test-support';
import { test as base } from '@playwright/test';
import { LAN_HOST } from './lan.js';

export { expect } from '@playwright/test';

export interface Server {
  url: string;
  /** The same server, on a plain-HTTP origin other than localhost. Only the browser can resolve it. */
  lanUrl: string;
  output(): string;
  /** Stops the server, runs `whileDown`, and starts it again with the same port and data, and any `changed` settings. */
  restart(whileDown?: () => Promise<void>, changed?: Record<string, string>): Promise<void>;
}

/** Playwright's `test`, with the built command running on a data folder of its own. Relative URLs lead to it. */
export const test = base.extend<{ serverOutput: void }, { settings: Record<string, string>; server: Server }>({
  // A spec file may choose its own: `test.use({ settings: { BOT_DELAY_MS: '0' } })`.
  settings: [{}, { scope: 'worker', option: true }],
  server: [
    async ({ settings }, use) => {
      const installation = new Installation();
      try {
        let run = installation.run(settings);
        const url = await run.address();
        const { port } = new URL(url);
        await use({
          url,
          lanUrl: `http://${LAN_HOST}:${port}`,
          output: () => run.output,
          async restart(whileDown, changed) {
            await run.stop();
            await whileDown?.();
            run = installation.run({ ...settings, ...changed, PORT: port });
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
