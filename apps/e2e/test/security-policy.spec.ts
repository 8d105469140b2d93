import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@bluffhouse/test-support';
import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const PAGES = readdirSync(join(ROOT, 'apps/web/src/app'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('page.tsx'))
  .map((path) => `/${path.replace('page.tsx', '')}`);

/** The event is sent even for a violation that a script catches, which the console does not show. */
async function watchViolations(page: Page): Promise<string[]> {
  const violations: string[] = [];
  await page.exposeFunction('noteViolation', (violation: string) => violations.push(violation));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
      (window as any).noteViolation(`${effectiveDirective} ${blockedURI} on ${location.pathname} in ${sourceFile}`),
    ),
  );
  return violations;
}

test('every page runs under its policy, over plain HTTP and from the cache too', async ({ page, server }) => {
  const violations = await watchViolations(page);
  await page.goto(`${server.lanUrl}/api/v1/docs`);
  // Of so many routes, Swagger's page draws only those in sight.
  await expect(page.getByRole('button', { name: /^GET \/api\/v1\// }).first()).toBeVisible();
  await page.evaluate(
    (body) => fetch('/api/v1/sessions', { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
    JSON.stringify({ username: 'admin', password: PASSWORD }),
  );
  for (const path of [...PAGES, '/no-such-page/', '/']) {
    // Only a page whose scripts have run opens a socket.
    const socket = page.waitForEvent('websocket');
    await page.goto(server.lanUrl + path);
    await (await socket).waitForEvent('framereceived');
  }
  expect(violations).toEqual([]);
});

// A page that imports a module with a schema in it gets all of zod, which is large and tries `eval` as it loads.
test('no script holds zod, not even one that is loaded in mid-game', () => {
  const folder = join(ROOT, 'apps/web/out/_next/static/chunks');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => readFileSync(join(folder, name), 'utf8').includes('__zod'))).toEqual([]);
});

test('a script that was slipped into a page does not run', async ({ page }) => {
  const violations = await watchViolations(page);
  await page.goto('/');
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.slipped = true' }));
    setTimeout('window.slipped = true');
  });
  await expect.poll(() => violations.map((each) => each.split(' ')[1]).sort()).toEqual(['eval', 'inline']);
  expect(await page.evaluate(() => 'slipped' in window)).toBe(false);
});
