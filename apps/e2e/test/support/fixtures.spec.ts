import { expect, test } from './fixtures.js';

test('the home-network origin reaches the server, and lacks what only secure origins have', async ({
  page,
  server,
}) => {
  const hasSecureApis = () => page.evaluate(() => [isSecureContext, 'randomUUID' in crypto]);

  expect((await page.goto('/'))?.status()).toBe(200);
  expect(await hasSecureApis()).toEqual([true, true]);

  expect((await page.goto(server.lanUrl))?.status()).toBe(200);
  expect(await hasSecureApis()).toEqual([false, false]);
});
