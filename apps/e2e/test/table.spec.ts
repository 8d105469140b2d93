import { expectAccessible } from './support/axe.js';
import { bidButton, bidsSoFar, call, handOf, onTurn, open } from './support/liars-dice.js';
import { button, changeRules, expect, followLink, hostTable, startGame, test } from './support/visitors.js';

async function gameOfTwo(newVisitor, clock = 'No clock') {
  const [ann, bo] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(ann, 'Ann');
  await followLink(bo, code, 'Bo');
  await changeRules(ann, { 'Time for a turn': clock });
  await startGame(ann, bo);
  return { ann, bo, code, pages: [ann, bo] };
}

test('a dropped connection resumes, with the move that it missed', async ({ newVisitor }) => {
  const { ann, bo, pages } = await gameOfTwo(newVisitor);
  const opener = await onTurn(pages, 'open');
  const other = opener === ann ? bo : ann;
  await handOf(other);

  await other.context().setOffline(true);
  await expect(other.getByText('Connection lost')).toBeVisible();
  await open([opener]);
  await expect(bidsSoFar(opener)).toHaveCount(1);
  await expect(bidsSoFar(other)).toHaveCount(0);

  await other.context().setOffline(false);
  await expect(bidsSoFar(other)).toHaveCount(1);
  await expect(other.getByText('Connection lost')).toBeHidden();
  await bidButton(other).click();
  await expect(bidsSoFar(opener)).toHaveCount(2);
});

test('a latecomer watches, and sees no dice until the call', async ({ newVisitor }) => {
  const { ann, code, pages } = await gameOfTwo(newVisitor);
  const watcher = await newVisitor();
  await followLink(watcher, code, 'Cy');
  await expect(watcher.getByText('You are watching')).toBeVisible();
  await expect(ann.getByText('1 watching')).toBeVisible();
  await expect(watcher.getByRole('main').locator('svg.die')).toHaveCount(0);
  await expect(bidButton(watcher)).toHaveCount(0);

  const dice = (await Promise.all(pages.map(handOf))).flat().sort();
  await open(pages);
  await expect(bidsSoFar(watcher)).toHaveCount(1);
  await expectAccessible(watcher);
  const [seen] = await call([watcher, ...pages]);
  expect(seen.all).toEqual(dice);
});

test('the host runs the clock, and a player leaves, returns and is removed', async ({ newVisitor }) => {
  const { ann, bo } = await gameOfTwo(newVisitor, '2 min');
  const deadline = async () => {
    const [{ gameId }] = await ann.evaluate(() => JSON.parse(localStorage['bluffhouse.receipts']));
    return Date.parse((await (await ann.request.get(`/api/v1/games/${gameId}`)).json()).deadline);
  };
  const first = await deadline();
  await button(ann, 'Table menu').click();
  await button(ann, 'Add 30 s').click();
  await expect.poll(deadline).toBe(first + 30_000);
  await button(ann, 'Pause').click();
  await expect(bo.getByText('Paused')).toBeVisible();
  await expectAccessible(ann);
  await button(ann, 'Resume').click();
  await expect(bo.getByRole('timer')).toBeVisible();
  await ann.keyboard.press('Escape');
  await expect(button(ann, 'Table menu')).toBeFocused();

  await button(bo, 'Rules in force').click();
  await expect(bo.getByRole('term')).toContainText(['2 min a turn']);
  await button(bo, 'Close').click();
  await button(bo, 'Table menu').click();
  await button(bo, 'Leave the game').click();
  await button(bo, 'Leave').click();
  await expect(ann.getByRole('group', { name: 'Bo', exact: true })).toContainText('Bot stands in');
  await button(bo, 'Take my seat back').click();
  await expect(ann.getByText('Bot stands in')).toBeHidden();
  expect(await handOf(bo)).toHaveLength(5);

  await button(ann, 'Table menu').click();
  await button(ann, 'Remove Bo').click();
  await button(ann, 'Remove').click();
  await expect(bo.getByText('You are watching')).toBeVisible();
  await expect(bo.getByRole('region', { name: 'Your dice' })).toBeHidden();
});

test('the way in is accessible: invitation, lobby, rules and QR code', async ({ newVisitor }) => {
  const [host, guest] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(host, 'W'.repeat(24));
  await guest.goto(`/table/?code=${code}`);
  await expect(button(guest, 'Sit down')).toBeVisible();
  await expectAccessible(guest);
  await button(guest, 'Sit down').click();
  await expect(guest.getByText('starts the game')).toBeVisible();
  await expectAccessible(guest);

  await button(host, /^Pub Snyd/).click();
  await expect(button(host, /^Pub Snyd/)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(host);
  await button(host, 'Change the rules').click();
  await host.getByLabel('Penalty for losing a round').fill('<i>Sing</i>');
  await expectAccessible(host);
  await button(host, 'Done').click();
  await expect(guest.getByRole('definition')).toContainText(['<i>Sing</i>']);
  await button(host, 'QR code').click();
  await expectAccessible(host);
});

test('a wrong link, and a closed table, say so', async ({ newVisitor }) => {
  const page = await newVisitor();
  const code = await hostTable(page, 'Ann');
  const { id } = await (await page.request.get(`/api/v1/codes/${code}`)).json();
  await button(page, 'Leave').click();
  await expect(button(page, 'Create a table')).toBeVisible();

  await page.goto(`/table/?id=${id}`);
  await expect(page.getByRole('heading', { name: 'This table has closed' })).toBeVisible();
  for (const query of ['?code=000000', '?id=nonsense', '']) {
    await page.goto(`/table/${query}`);
    await expect(page.getByRole('heading', { name: 'No such table' })).toBeVisible();
  }
  const stranger = await newVisitor();
  await hostTable(stranger, 'Bo');
  await stranger.goto(`/table/?id=${id}`);
  await expect(stranger.getByRole('heading', { name: 'That table is not open to you' })).toBeVisible();
  await expectAccessible(page);
});
