import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { field, PASSWORD, signIn } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, hostTable, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const ANDROID = 'Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36';

test('a guest on a home network keeps their seat, and manages the account', async ({ newVisitor, server }) => {
  const ann = await newVisitor({ baseURL: server.lanUrl });
  const code = await hostTable(ann, 'Ann');
  await link(ann, /Your account/).click();
  await button(ann, 'Sign out').click();
  await button(ann.getByRole('dialog'), 'Cancel').click();
  await expectAccessible(ann);

  await link(ann, 'Create an account').click();
  await expect(ann.getByRole('heading', { level: 1, name: 'Keep your history' })).toBeVisible();
  await field(ann, 'Username').fill('Ann Lee');
  await field(ann, 'Password').fill('short');
  await button(ann, 'Create my account').click();
  await expect(field(ann, 'Username')).toHaveAccessibleDescription(/^May hold only/);
  await expect(field(ann, 'Username')).toBeFocused();
  await expect(field(ann, 'Password')).toHaveAccessibleDescription('Must be at least 8 characters.');
  await expectAccessible(ann);
  await field(ann, 'Username').fill('Ann');
  await field(ann, 'Password').fill(PASSWORD);
  await button(ann, 'Create my account').click();
  await expect(ann.getByText('Signed in as ann')).toBeVisible();

  const phone = await newVisitor({ baseURL: server.lanUrl, userAgent: ANDROID });
  await phone.goto(`/table/?code=${code}`);
  await link(phone, 'Sign in').click();
  await expect(phone.getByRole('heading', { name: 'Welcome back' })).toBeVisible();
  await signIn(phone, 'ANN', 'not the password');
  await expect(phone.getByText('The username or password is wrong.')).toBeVisible();
  await expectAccessible(phone);
  await signIn(phone, 'ANN');
  await expect(phone).toHaveURL(`/table/?code=${code}`);
  await expect(button(phone, 'Change the rules')).toBeVisible();

  await ann.reload();
  await field(ann, 'Name at the table').fill('<b>Annabel</b>');
  await button(ann, 'Save').click();
  await expect(ann.getByRole('heading', { level: 1 })).toHaveText('<b>Annabel</b>');
  await field(ann, 'Current password').fill('not the password');
  await field(ann, 'New password').fill('a newer password');
  await button(ann, 'Change password').click();
  await expect(field(ann, 'Current password')).toHaveAccessibleDescription('That is not your current password.');
  await expectAccessible(ann);

  await button(ann, 'Sign out Chrome on Android').click();
  await expect(link(phone, 'Sign in')).toBeVisible();
  await field(ann, 'Current password').fill(PASSWORD);
  await button(ann, 'Change password').click();
  await expect(ann.getByText('Your password is changed.')).toBeVisible();
  await button(ann, 'Sign out').click();
  await link(ann, 'Sign in').click();
  await signIn(ann, 'ann', 'a newer password');
  await expect(link(ann, `Return to table ${code}`)).toBeVisible();
});

test('a visitor signs up, and is never sent on to another site', async ({ newVisitor, server }) => {
  const page = await newVisitor();
  await page.goto(`/sign-up/?next=${encodeURIComponent(server.lanUrl.replace('http:', ''))}`);
  await field(page, 'Username').fill('admin');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Show password').click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
  await button(page, 'Create my account').click();
  await expect(field(page, 'Username')).toHaveAccessibleDescription(/taken/);
  await expectAccessible(page);
  await field(page, 'Username').fill('bea');
  await button(page, 'Create my account').click();
  await expect(page).toHaveURL(`${server.url}/`);
  await expect(link(page, 'Your account: bea')).toBeVisible();
});

test('a page on another origin cannot use the cookie', async ({ newVisitor, server }) => {
  const page = await newVisitor({ baseURL: server.lanUrl });
  await page.goto('/sign-in/');
  await signIn(page, 'admin');
  await expect(link(page, /Your account/)).toBeVisible();

  // Another port of the same host is the same site, so SameSite alone would let the cookie through.
  const neighbour = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<p>Hello'));
  await once(neighbour.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(server.lanUrl.replace(/\d+$/, String(neighbour.address().port)));
    const answer = page.waitForResponse('**/quick-match').catch(() => undefined);
    const socket = await page.evaluate((url) => {
      const live = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`);
      return new Promise((resolve) => (live.onmessage = live.onclose = ({ type }) => resolve(type)));
    }, server.lanUrl);
    expect(socket).toBe('close');
    await page.setContent(
      `<form method="post" action="${server.lanUrl}/api/v1/quick-match"><button>Go</button></form>`,
    );
    await button(page, 'Go').click();
    expect((await answer)?.status()).toBe(403);
  } finally {
    neighbour.closeAllConnections();
    neighbour.close();
  }
});

test('two tabs follow a change of player, and one that missed it acts for nobody else', async ({ newVisitor }) => {
  const [first, phone] = [await newVisitor(), await newVisitor()];
  await callApi(phone, '/accounts', { username: 'cora', password: PASSWORD, name: 'Cora' });
  const eraseSheet = first.getByRole('dialog', { name: 'Erase your account?' });
  async function beAboutToErase(name: string) {
    await callApi(first, '/guests', { name });
    const welcomed = first.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
    await first.goto('/account/');
    await welcomed;
    await button(first, 'Erase my account').click();
    await expect(eraseSheet).toContainText(`${name}A guest`);
    await first.getByLabel(/to confirm/).fill('erase');
  }

  await test.step('a tab that hears of nothing is refused, and then follows', async () => {
    await beAboutToErase('Gus');
    await enterAs(first, 'cora');
    await button(first, 'Erase for good').click();
    // Until the sheet has closed, it shows a copy of each notice.
    await expect(first.getByText('so nothing was done').last()).toBeVisible();
    await expect(first.getByText('Signed in as cora')).toBeVisible();
    await expect(eraseSheet).toBeHidden();
    expect((await callApi(phone, '/me')).username).toBe('cora');
  });

  await test.step('signing in beside a guest warns, ends their session and moves their tab on', async () => {
    await beAboutToErase('Hal');
    const guestCookie = (await first.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
    const second = await first.context().newPage();
    await second.goto('/sign-in/');
    await expect(second.getByText('Signing in leaves that guest’s games behind for good')).toBeVisible();
    await signIn(second, 'cora');
    await expect(link(second, 'Your account: Cora')).toBeVisible();
    await expect(first.getByText('Signed in as cora')).toBeVisible();
    await expect(eraseSheet).toBeHidden();
    expect((await fetch(new URL('/api/v1/me', first.url()), { headers: { cookie: guestCookie } })).status).toBe(401);

    await button(first, 'Sign out').click();
    await expect(link(second, 'Sign in')).toBeVisible();
  });
});

test('a device that is signed out in mid-game is told so, and a mute outlasts the table', async ({ newVisitor }) => {
  const [phone, laptop, pest] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await callApi(laptop, '/accounts', { username: 'dev', password: PASSWORD, name: 'Dev' });
  await enterAs(phone, 'dev');
  const { code } = await callApi(phone, '/games', { game: 'liars-dice', options: { turnSeconds: 0 } });
  const { playerId } = await callApi(pest, '/guests', { name: 'Pest' });
  await (await asPlayer(pest, code)).send({ type: 'JoinGame', code });
  await (await asPlayer(phone, code)).send({ type: 'StartGame' });
  await phone.goto(`/table/?code=${code}`);
  await expect(button(phone, 'Table menu')).toBeVisible();

  await laptop.request.delete('/api/v1/me/sessions', { failOnStatusCode: true });
  await expect(phone.getByText('This device is no longer signed in as Dev.')).toBeVisible();
  await expectAccessible(phone);
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'You were signed out' })).toBeVisible();
  await expect(button(phone, 'Sit down')).toBeHidden();
  await signIn(phone, 'dev');
  await expect(button(phone, 'Table menu')).toBeVisible();

  await laptop.request.put(`/api/v1/me/mutes/${playerId}`, { failOnStatusCode: true });
  await laptop.goto('/account/');
  await button(laptop, 'Unmute Pest').click();
  await expect(laptop.getByText('You have muted nobody.')).toBeVisible();
});
