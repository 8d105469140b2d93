import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, followLink, hostTable, test } from './support/visitors.js';

const RUDE = 'You could not bluff a <b>goldfish</b>';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const dialog = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });

test('a report leads to hiding, a mute and a ban, and the banned player erases their account', async ({
  newVisitor,
}) => {
  const [ann, rex, staff] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await enterAs(staff, 'admin');
  await staff.goto('/admin/reports/');
  await expect(staff.getByText('All quiet.')).toBeVisible();
  await followLink(rex, await hostTable(ann, 'Ann'), 'Rex');
  for (const page of [ann, rex]) await page.getByRole('button', { name: /^Chat/ }).click();
  await rex.getByLabel('Message').fill(RUDE);
  await button(rex, 'Send').click();

  await test.step('a player reports a line', async () => {
    await button(ann, 'Report Rex').click();
    await ann.getByRole('radio', { name: 'Insults or bullying' }).check();
    await expectAccessible(ann);
    await button(ann, 'Send the report').click();
    await expect(staff.getByRole('link', { name: /^Reports/ })).toContainText('1 waiting');
  });

  await test.step('staff hide it from the open table, and mute its author', async () => {
    await staff.getByRole('button', { name: /Rex.s chat line/ }).click();
    await button(staff, 'Hide').click();
    await expect(ann.getByRole('log')).toContainText('[hidden by a moderator]');
    await expect(ann.getByRole('log')).not.toContainText('goldfish');
    await expect(button(staff, 'Show')).toBeVisible();
    await expect(staff.getByRole('article')).toContainText(RUDE);
    await expectAccessible(staff);
    await expect(dialog(rex, 'Something you wrote was hidden')).toContainText(RUDE);
    await expectAccessible(rex);
    // Put aside unread, it must not keep the next notice back.
    await dialog(rex, 'Something you wrote was hidden').getByRole('button', { name: 'Close' }).click();

    await button(staff, 'Mute').click();
    await expectAccessible(staff);
    await button(staff, 'Mute this player').click();
    await dialog(rex, 'You have been muted').getByRole('button', { name: 'I understand' }).click();
    await expect(rex.getByText('A moderator has muted you until')).toBeVisible();
    await button(staff, 'Undo: muted').click();
    await expect(rex.getByLabel('Message')).toBeVisible();
    await button(staff, 'Resolve').click();
    await expect(staff.getByText('All quiet.')).toBeVisible();
  });

  await test.step('staff find and ban him, and the log has it all', async () => {
    await staff.goto('/admin/players/');
    await staff.getByRole('searchbox').fill('rex');
    await button(staff, 'Search').click();
    await staff.getByRole('button', { name: /Rex/ }).click();
    await button(staff, 'Ban').click();
    await staff.getByRole('radio', { name: 'For good' }).check();
    await staff.keyboard.press('Escape');
    await button(staff, 'Ban').click();
    await expect(staff.getByRole('radio', { name: 'For good' })).toBeChecked();
    await staff.getByRole('radio', { name: '1 day' }).check();
    await staff.getByLabel('Reason, which the player is shown').fill('Enough.');
    await button(staff, 'Ban this player').click();
    await expect(rex.getByRole('heading', { name: 'You are banned' })).toBeVisible();
    await expect(rex.getByText('Enough.')).toBeVisible();
    await expectAccessible(rex);
    await expectAccessible(staff);

    await staff.getByRole('link', { name: 'In the log' }).click();
    const entries = staff.getByRole('list', { name: 'Entries' }).getByRole('listitem');
    await expect(entries).toHaveText([/Ban · Rex · for 1 day/, /Resolve report/, /Undo mute/, /Mute/, /Hide/]);
    await expectAccessible(staff);
    await staff.getByLabel('Action').selectOption('mute');
    await button(staff, 'Search').click();
    await expect(entries).toHaveText([/Mute · Rex · for 1 hour/]);
  });

  await test.step('he downloads his data and erases his account', async () => {
    const [download] = await Promise.all([rex.waitForEvent('download'), button(rex, 'Download my data').click()]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8')).texts).toMatchObject([{ body: RUDE }]);
    await button(rex, 'Erase my account').click();
    await rex.getByLabel(/to confirm/).fill('erase');
    await expectAccessible(rex);
    await button(rex, 'Erase for good').click();
    await expect(rex.getByLabel('Your name')).toHaveValue('');
    await expect(ann.getByRole('log')).toContainText('Nobody has said a word yet.');
  });
});

test('a reset link sets a password once, and /account/ erases the account', async ({ newVisitor }) => {
  const [owner, staff] = [await newVisitor(), await newVisitor()];
  const { playerId } = await callApi(owner, '/accounts', { username: 'forgetful', password: PASSWORD });
  await enterAs(staff, 'admin');
  await staff.goto(`/admin/players/?id=${playerId}`);
  await button(staff, 'Issue a password reset link').click();
  await owner.goto(await staff.getByRole('textbox', { name: 'Reset link' }).inputValue());
  await owner.getByLabel('New password', { exact: true }).fill('one to remember');
  await expectAccessible(owner);
  await button(owner, 'Set the password').click();
  await expect(owner.getByText('Your password is changed')).toBeVisible();
  await owner.reload();
  await expect(owner.getByRole('heading', { name: 'This link does not work' })).toBeVisible();

  await enterAs(owner, 'forgetful', 'one to remember');
  await owner.goto('/account/');
  await button(owner, 'Erase my account').click();
  await owner.getByLabel(/to confirm/).fill('erase');
  await button(owner, 'Erase for good').click();
  await expect(owner.getByText('Your account is erased.')).toBeVisible();
  await staff.reload();
  await expect(staff.getByText('There is no such player.')).toBeVisible();
});

test('a pair is reported for cheating, and the outcome and a ruling reach players in their inbox', async ({
  newVisitor,
}) => {
  const [vic, weasel, stoat, staff] = [await newVisitor(), await newVisitor(), await newVisitor(), await newVisitor()];
  await enterAs(staff, 'admin');
  await callApi(vic, '/guests', { name: 'Vic' });
  const { id, code } = await callApi(vic, '/games', { game: 'liars-dice', options: { turnSeconds: 0 } });
  for (const [page, name] of [
    [weasel, 'Weasel'],
    [stoat, 'Stoat'],
  ] as const) {
    await callApi(page, '/guests', { name });
    await (await asPlayer(page, code)).send({ type: 'JoinGame', code });
  }
  await (await asPlayer(vic, code)).send({ type: 'StartGame' });
  await Promise.all([vic.goto(`/table/?code=${code}`), weasel.goto('/'), staff.goto('/admin/fair-play/')]);

  await test.step('from the table, in a sheet that keeps what was typed', async () => {
    const open = async () => {
      await button(vic, 'Report something').click();
      await vic.getByRole('button', { name: /^Cheating/ }).click();
    };
    await button(vic, 'Table menu').click();
    await open();
    for (const name of ['Weasel', 'Stoat']) await vic.getByRole('checkbox', { name }).check();
    await vic.getByRole('radio', { name: 'Sharing secrets' }).check();
    await vic.getByLabel(/Anything to add/).fill('They wink.');
    await vic.keyboard.press('Escape');
    await open();
    await button(vic, 'Send the report').click();
  });

  await test.step('staff go from the Fair play queue to the report, and resolve it', async () => {
    await staff.getByRole('link', { name: /Suspected of cheating/ }).click();
    await expect(staff.getByRole('article')).toContainText('They wink.');
    await expect(staff.getByRole('link', { name: /^Replay/ })).toHaveAttribute('href', `/admin/replay/?id=${id}`);
    await expect(staff.getByRole('link', { name: 'Their games together' })).toBeVisible();
    await button(staff, 'Resolve').click();
  });

  await test.step('the reporter reads of it without leaving the table', async () => {
    await button(vic, 'Inbox, 1 unread').click();
    await expect(dialog(vic, 'Inbox')).toContainText(/Your report of cheating by \w+ and \w+.*has dealt with it/);
  });

  await test.step('a player who is elsewhere hears that they are disqualified', async () => {
    const opened = await callApi(vic, `/games/${id}/disputes`, { round: 1, reason: 'Winking.' });
    await callApi(staff, `/admin/disputes/${opened.id}/ruling`, { outcome: 'disqualify', seat: 1, note: 'No winks.' });
    await weasel.getByRole('link', { name: 'Inbox, 2 unread' }).click();
    const items = weasel.getByRole('list', { name: 'Inbox' }).getByRole('listitem');
    await expect(items).toHaveText([/you are disqualified.*No winks/, /Vic disputed a round/]);
    await expect(weasel.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();
    await expectAccessible(weasel);
  });
});
