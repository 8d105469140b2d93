import { PASSWORD } from './support/accounts.js';
import { callApi } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, test } from './support/visitors.js';

test.use({ settings: { BOT_DELAY_MS: '0' } });

test('a rated table says what is at stake, and a host who removes the opponent loses', async ({ newVisitor }) => {
  const [host, rival] = [await newVisitor(), await newVisitor()];
  const signUp = (page, path, name) =>
    callApi(page, path, {
      username: `${name}-${Date.now()}`,
      password: PASSWORD,
      ...(path === '/accounts' && { name }),
    });
  await signUp(host, '/accounts', 'Hana');
  await callApi(rival, '/guests', { name: 'Rui' });
  const table = { game: 'liars-dice', options: { roundLimit: 1 }, settings: { visibility: 'public' } };
  const { code } = await callApi(host, '/games', table);
  const [hosting, playing] = [await asPlayer(host, code), await asPlayer(rival, code)];
  await playing.send({ type: 'JoinGame', code });
  for (const page of [host, rival]) await page.goto(`/table/?code=${code}`);
  await expect(host.getByText(/Not rated\. Rui has no account\./)).toBeVisible();
  await expect(rival.getByText('Not rated. You have no account.')).toBeVisible();

  await signUp(rival, '/me/account', 'Rui');
  await hosting.send({ type: 'ChangeOptions', options: { wildOnes: true } });
  await expect(button(host, /^Start unrated, or wait \d+ s$/)).toBeVisible();
  await rival.reload();
  const changed = rival.getByRole('status').filter({ hasText: 'Changed since you sat down' });
  await expect(changed).toContainText(/wild/i);
  await expectAccessible(rival);
  await expect(rival.getByText('Rated. The result moves your rating.')).toBeVisible();
  await button(host, 'Start the game').click();

  await button(host, 'Table menu').click();
  await expect(host.getByText('share three minutes: 3:00 left')).toBeVisible();
  await button(host, 'Remove Rui').click();
  await expect(host.getByText(/you forfeit it: you rank last/)).toBeVisible();
  await button(host, 'Remove, and forfeit').click();
  await expect(rival.getByText(/Hana has forfeited this game/)).toBeVisible();
  await hosting.send({ type: 'LeaveGame' });
  await expect.poll(async () => (await hosting.view()).status).toBe('finished');
  await host.reload();
  await expect(host.getByRole('heading', { name: /Rui wins/ })).toBeVisible();
  await expect(host.getByText(/Hana forfeited by removing Rui/)).toBeVisible();
});
