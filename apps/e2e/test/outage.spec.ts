import { PASSWORD } from './support/accounts.js';
import { enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { expect, hostTable, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const UNREACHABLE = 'The server cannot be reached.';
const SOON = { timeout: 5000 };

test('a page says soon that the server cannot be reached, and mends by itself', async ({ newVisitor }) => {
  const page = await newVisitor();
  await enterAs(page, 'admin');
  const host = await newVisitor();
  const code = await hostTable(host, 'Winifred');
  for (const [path, request, mended] of [
    ['/admin/', 'admin/overview', 'Players online'],
    ['/admin/players/', 'admin/players*', 'Winifred'],
    ['/account/', 'me', 'Signed in as'],
    [`/table/?code=${code}`, 'codes/*', 'Friends join with this code'],
    [`/screen/?code=${code}`, 'codes/*', 'Pull up a chair'],
  ]) {
    await test.step(path, async () => {
      await page.route(`**/api/v1/${request}`, (route) => route.abort());
      await page.goto(path);
      await expect(page.getByText(UNREACHABLE)).toBeVisible(SOON);
      await page.unrouteAll();
      await expect(page.getByText(mended)).toBeVisible();
      await expect(page.getByText(UNREACHABLE)).toBeHidden();
    });
  }
});

test('a page that gets no answer says that it is still waiting', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.route('**/api/v1/stats', () => undefined);
  await page.goto('/stats/');
  await expect(page.getByText('This is taking longer than usual.')).toBeVisible();
  await expectAccessible(page);
});

test('a page that failed still has a heading, and does not take its player for signed out', async ({ newVisitor }) => {
  const page = await newVisitor();
  await enterAs(page, 'admin');
  await page.route(/\/api\/v1\/(?!me$)/, (route) => route.abort());
  const id = crypto.randomUUID();
  for (const path of ['/player/', `/case/?id=${id}`, `/admin/case/?id=${id}`]) {
    await page.goto(path);
    await expect(page.getByText(UNREACHABLE)).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  await page.route('**/api/v1/me', (route) => route.abort());
  await page.goto('/');
  await expect(page.getByText(UNREACHABLE)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeHidden();
});
