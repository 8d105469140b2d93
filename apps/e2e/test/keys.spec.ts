import { BluffhouseClient } from '@bluffhouse/client';
import { field, PASSWORD } from './support/accounts.js';
import { enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, hostTable, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

test('the keys that the pages give work in the typed client, until they are revoked there', async ({
  newVisitor,
  server,
}) => {
  const page = await newVisitor();
  const clientOfNewKey = async () =>
    new BluffhouseClient({ baseUrl: server.url, token: await field(page, 'Key').inputValue() });
  await enterAs(page, 'admin');
  await page.goto('/account/');
  await field(page, 'A new bot').fill('Wolfeschlegelsteinhausen');
  await button(page, 'Make it').click();
  const bot = await clientOfNewKey();
  await expect(page.getByRole('list', { name: 'Your bots' })).toContainText('(bot) Wolfe');
  await expectAccessible(page);

  const host = await newVisitor();
  const code = await hostTable(host, 'Ann');
  await bot.games.join(code);
  await expect(host.getByRole('list', { name: 'Seats' })).toContainText('(bot) Wolfe');
  await expect(host.getByText('A bot has a seat.')).toBeVisible();
  await expectAccessible(host);

  await button(page, /^Revoke key: /).click();
  await button(page, 'Revoke key').click();
  await expect(page.getByText('It has no key.')).toBeVisible();
  await expect(bot.account.me()).rejects.toMatchObject({ status: 401 });

  await page.goto('/admin/integrations/');
  await button(page, 'Make a key').click();
  await field(page, 'Name').fill('League website');
  await page.getByRole('switch', { name: 'stats' }).click();
  await expectAccessible(page);
  await button(page, 'Make the key').click();
  const program = await clientOfNewKey();
  await expect(page.getByRole('list', { name: 'API keys' })).toContainText('Not used yet.');
  await expectAccessible(page);
  await program.stats.leaderboard('liars-dice');
  await expect(program.keys.list()).rejects.toMatchObject({ code: 'out-of-scope' });
  await button(page, 'Revoke League website').click();
  await button(page, 'Revoke the key').click();
  await expect(page.getByText('No keys yet.')).toBeVisible();
  await expect(program.stats.leaderboard('liars-dice')).rejects.toMatchObject({ code: 'key-not-valid' });
});
