import { ROOT } from '@bluffhouse/test-support';
import type { Page } from '@playwright/test';
import { URI } from 'otpauth';
import { TestProvider } from '../../../tools/test/oidc-provider.js';
import { field, PASSWORD, signIn } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { test as base, button, expect, hostTable } from './support/visitors.js';

const test = base.extend<object, { provider: TestProvider }>({
  provider: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const provider = await TestProvider.start(ROOT);
      await use(provider);
      await provider.stop();
    },
    { scope: 'worker' },
  ],
  settings: [
    ({ provider }, use) => use({ ...provider.settings, SIGN_UP: 'off', STAFF_TOTP: 'on', ADMIN_PASSWORD: PASSWORD }),
    { scope: 'worker' },
  ],
});
test.beforeAll(({ provider, server }) => provider.register(server.url));

const CONTINUE = 'Continue with The Club';
const SPENT = 'This sign-in has expired, was used already, or began in another browser.';

/** An authenticator app that has followed the page's link. */
const appOn = async (page: Page) =>
  URI.parse((await page.getByRole('link', { name: 'open it there' }).getAttribute('href'))!);

async function beMember(page: Page, subject: string): Promise<void> {
  await field(page, 'Member').fill(subject);
  await button(page, 'Continue').click();
}

test('a guest keeps their seat by signing in at the provider, after everything has gone wrong once', async ({
  newVisitor,
  provider,
  server,
}) => {
  await provider.describe('ann', { preferred_username: 'ann' });
  const page = await newVisitor();
  const code = await hostTable(page, 'Sly Fox');
  const { playerId } = await callApi(page, '/me');
  await page.goto(`/sign-up/?next=${encodeURIComponent(`/table/?code=${code}`)}`);
  await expect(button(page, CONTINUE)).toBeVisible();
  await expect(field(page, 'Password')).toBeHidden();

  await provider.whileDown(async () => {
    await button(page, CONTINUE).click();
    await expect(page.getByText('The Club does not answer.')).toBeVisible();
    await expectAccessible(page);
  });

  await button(page, CONTINUE).click();
  await button(page, 'Refuse').click();
  await expect(page.getByText('The sign-in was cancelled or refused at The Club.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to signing in' }).click();
  await expect(field(page, 'Password')).toBeVisible();
  await expectAccessible(page);

  // The page is kept from ending the attempt, so that its state can be changed first.
  await page.route('**/oidc/finish', (route) => route.abort(), { times: 1 });
  await button(page, CONTINUE).click();
  await beMember(page, 'ann');
  await expect(button(page, 'Try again')).toBeVisible();
  const callback = page.url();
  await page.goto(callback.replace(/state=[^&]+/, 'state=wrong'));
  await expect(page.getByText(SPENT)).toBeVisible();
  expect(await callApi(page, '/me')).toMatchObject({ username: null });

  await page.goto(callback);
  await expect(button(page, 'Change the rules')).toBeVisible();
  expect(await callApi(page, '/me')).toEqual({ playerId, name: 'Sly Fox', username: 'ann', role: 'player' });

  // The used code gains nothing, neither as it was nor with the state of a new attempt.
  const other = await newVisitor();
  await other.goto('/');
  const state = new URL((await callApi(other, '/oidc/start', {})).url).searchParams.get('state');
  for (const address of [callback, callback.replace(/state=[^&]+/, `state=${state}`)]) {
    await other.goto(address);
    await expect(other.getByText(SPENT)).toBeVisible();
  }
  expect((await other.request.get('/api/v1/me')).status()).toBe(401);

  await callApi(other, '/guests', { name: 'Bold Moth' });
  await other.goto('/sign-in/?next=/account/');
  await button(other, CONTINUE).click();
  await beMember(other, 'ann');
  await expect(other.getByText('You have an account here already.')).toBeVisible();
  await expectAccessible(other);
  await button(other, 'Sign in to my account').click();
  await expect(other.getByText('Signed in as ann')).toBeVisible();

  await button(other, 'Set a password').click();
  await field(other, 'New password').fill(PASSWORD);
  await button(other, 'Set the password').click();
  await button(other, 'Unlink The Club').click();
  await field(other, 'Your password').fill(PASSWORD);
  await button(other, 'Unlink').click();
  await button(other, 'Link The Club').click();
  await field(other, 'Your password').fill(PASSWORD);
  await button(other, 'Continue').click();
  await expect(other.getByText('Linked since')).toBeVisible();
  await expectAccessible(other);
  expect(server.output()).not.toContain(provider.settings.OIDC_CLIENT_SECRET);
});

test('a claim makes an admin, who must set up a second factor, and is then asked for it', async ({
  newVisitor,
  provider,
}) => {
  await provider.describe('bea', { name: 'Bea', groups: ['board'] });
  const enter = async (): Promise<Page> => {
    const page = await newVisitor();
    await page.goto('/sign-in/?next=/admin/accounts/');
    await button(page, CONTINUE).click();
    await beMember(page, 'bea');
    return page;
  };
  const first = await enter();
  await expect(first.getByRole('heading', { name: 'A second factor first' })).toBeVisible();
  await first.getByRole('link', { name: 'Set one up' }).click();
  await button(first, 'Set up a second factor').click();
  await button(first, 'Continue').click();
  const app = await appOn(first);
  await expectAccessible(first);
  const used = app.generate();
  await field(first, 'Code').fill(used);
  await button(first, 'Turn it on').click();
  await expect(first.getByRole('list', { name: 'Your recovery codes' }).getByRole('listitem')).toHaveCount(10);
  await expectAccessible(first);

  const page = await enter();
  await field(page, 'Code').fill(used);
  await button(page, 'Sign in').click();
  await expect(page.getByText('That code is wrong, or was used already.')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await field(page, 'Code').fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, 'Sign in').click();

  await field(page, 'Username').fill('cleo');
  await field(page, 'First password').fill('12345678');
  await expect(field(page, 'First password')).toHaveAccessibleDescription(/^Weak/);
  await expectAccessible(page);
  await field(page, 'First password').fill('velvet otter bids nine');
  await expect(field(page, 'First password')).toHaveAccessibleDescription('At least 8 characters.');
});

test('a recovery code stands for the phone of an admin, and for the password of a player', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/sign-in/?next=/account/');
  await signIn(page, 'admin');
  await button(page, 'Set up a second factor').click();
  await field(page, 'Your password').fill('a guess');
  await button(page, 'Continue').click();
  await expect(page.getByText('That is not your current password.')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Your password').fill(PASSWORD);
  await button(page, 'Continue').click();
  await field(page, 'Code').fill((await appOn(page)).generate());
  await button(page, 'Turn it on').click();
  const list = page.getByRole('list', { name: 'Your recovery codes' });
  await expect(list).toBeVisible();
  const codes = await list.getByRole('listitem').allTextContents();

  const phone = await newVisitor();
  await phone.goto('/sign-in/?next=/account/');
  await phone.getByRole('link', { name: 'Lost your password?' }).click();
  await field(phone, 'Recovery code').fill(codes[0].toLowerCase());
  await field(phone, 'Username').fill('admin');
  await field(phone, 'New password').fill('12345678');
  await expect(field(phone, 'New password')).toHaveAccessibleDescription(/^Weak/);
  await expectAccessible(phone);
  await button(phone, 'Set it and sign in').click();
  await expect(phone.getByText('Staff cannot get in by a recovery code alone here.')).toBeVisible();

  await callApi(page, '/admin/accounts', { name: 'Eve', username: 'eve', password: PASSWORD });
  const laptop = await newVisitor();
  await enterAs(laptop, 'eve');
  const { codes: evesCodes } = await callApi(laptop, '/me/recovery-codes', { password: PASSWORD });
  await laptop.goto('/account/');
  await expect(button(laptop, 'Set up a second factor')).toBeVisible();
  await field(phone, 'Recovery code').fill(evesCodes[0].toLowerCase());
  await field(phone, 'Username').fill('eve');
  await button(phone, 'Set it and sign in').click();
  await expect(phone.getByText('You have 9 left.')).toBeVisible();
  await expect(laptop.getByRole('heading', { name: 'You are signed out' })).toBeVisible();
  await signIn(laptop, 'eve', '12345678');
  await expect(laptop.getByRole('heading', { name: 'Eve', level: 1 })).toBeVisible();

  const data = { currentPassword: PASSWORD, newPassword: '12345678' };
  await page.request.put('/api/v1/me/password', { data, failOnStatusCode: true });
  const borrowed = await newVisitor();
  await borrowed.goto('/sign-in/?next=/account/');
  await signIn(borrowed, 'admin', '12345678');
  await field(borrowed, 'Code').fill(codes[0]);
  await expectAccessible(borrowed);
  await button(borrowed, 'Sign in').click();
  await expect(borrowed.getByText('Your password is easy to guess.')).toBeVisible();
  await expect(borrowed.getByText('You have 9 left.')).toBeVisible();

  await test.step('and publishes terms, which meet a newcomer from the provider', async () => {
    await page.request.put('/api/v1/admin/site/documents/terms', {
      data: { markdown: 'Be kind.' },
      failOnStatusCode: true,
    });
    const newcomer = await newVisitor();
    await newcomer.goto('/sign-in/');
    await button(newcomer, CONTINUE).click();
    await beMember(newcomer, 'dan');
    await button(newcomer, 'I accept').click();
    await expect
      .poll(async () => (await callApi(newcomer, '/me/acceptances')).accepted)
      .toMatchObject([{ kind: 'terms', version: 1 }]);
  });
});
