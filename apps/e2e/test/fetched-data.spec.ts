import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { asPlayer, button, expect, hostTable, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const ANDROID = 'Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36';

const signUp = (page: Page, username: string) => callApi(page, '/accounts', { username, password: PASSWORD });

/** Holds back the answers to a path until the returned function is called. */
async function hold(page: Page, path: string): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/api/v1${path}`, (route) => released.then(() => route.continue()));
  return release;
}

test('open pages keep nothing of a player once another has taken over the browser', async ({ newVisitor }) => {
  const [shared, phone, staff] = [await newVisitor(), await newVisitor({ userAgent: ANDROID }), await newVisitor()];
  const code = await hostTable(shared, 'Ann');
  await callApi(shared, '/me/account', { username: 'ann', password: PASSWORD });
  await enterAs(phone, 'ann');
  const table = await asPlayer(shared, code);
  await table.send({ type: 'AddBot', level: 'casual' });
  await button(shared, 'Start the game').click();
  await expect(shared.getByRole('heading', { name: /Round 1$/ })).toBeVisible();
  const { id } = await table.view();
  await signUp(staff, 'ben');
  await enterAs(staff, 'admin');
  await callApi(staff, `/admin/games/${id}/end`, { id: crypto.randomUUID() });

  await shared.goto('/account/');
  await expect(shared.getByText('Chrome on Android')).toBeVisible();
  const replay = await shared.context().newPage();
  await replay.goto(`/replay/?id=${id}`);
  await expect(button(replay, 'Copy link')).toBeVisible();

  // Ben signs in beside the open pages, which hear of it when Ann's session ends.
  const answerDevices = await hold(shared, '/me/sessions');
  await enterAs(shared, 'ben');
  await phone.request.delete('/api/v1/me/sessions', { failOnStatusCode: true });

  await expect(shared.getByText('Signed in as ben')).toBeVisible();
  await expect(shared.getByRole('region', { name: 'Devices' }).getByText('Loading…')).toBeVisible();
  await expect(shared.getByText('Chrome on Android')).toBeHidden();
  answerDevices();
  await expect(shared.getByText('This device')).toBeVisible();
  await expect(replay.getByText('Only its players can replay a game.')).toBeVisible();
  await expect(button(replay, 'Copy link')).toBeHidden();
});

test('an open record is fetched again when its reader’s role changes', async ({ newVisitor }) => {
  const [admin, mod] = [await newVisitor(), await newVisitor()];
  await enterAs(admin, 'admin');
  const { playerId } = await signUp(mod, 'maud');
  const setRole = (role: string) =>
    admin.request.put(`/api/v1/admin/players/${playerId}/role`, { data: { role }, failOnStatusCode: true });
  await setRole('admin');
  const socket = mod.waitForEvent('websocket').then((opened) => opened.waitForEvent('framereceived'));
  await mod.goto(`/admin/players/?id=${(await callApi(admin, '/me')).playerId}`);
  await socket;
  await expect(button(mod, 'Ban')).toBeVisible();

  await setRole('moderator');
  await expect(mod.getByText('Only an admin can act on staff.')).toBeVisible();
  await expect(button(mod, 'Ban')).toBeHidden();
  await mod.goto('/admin/accounts/');
  await expect(mod.getByRole('heading', { name: 'Admins only' })).toBeVisible();
  await expect(button(mod, 'Create the account')).toBeHidden();
});

test('a failure stays up while the page asks again', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.route('**/api/v1/stats', (route) => route.abort());
  await page.goto('/stats/');
  const failure = page.getByText('The server cannot be reached.');
  await expect(failure).toBeVisible();

  const answer = await hold(page, '/stats');
  await page.waitForRequest('**/api/v1/stats');
  await expect(page.getByText('Loading…')).toBeHidden({ timeout: 1000 });
  await expect(failure).toBeVisible();
  answer();
  await expect(page.getByRole('group', { name: 'Game' })).toBeVisible();
  await expect(failure).toBeHidden();
});

test('pages load in a browser that calls itself offline', async ({ newVisitor, server }) => {
  const page = await newVisitor({ baseURL: server.lanUrl });
  await page.goto('/how-to-play/');
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await page.getByRole('link', { name: 'House stats' }).click();
  await expect(page.getByRole('group', { name: 'Game' })).toBeVisible();
});
