import { field, PASSWORD, signIn } from './support/accounts.js';
import { enterAs } from './support/api.js';
import { expectAccessible, PHONE } from './support/axe.js';
import { bidButton, onTurn, open } from './support/liars-dice.js';
import { button, expect, followLink, hostTable, openHome, startGame, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const LONG =
  'We are moving to a bigger server at 22:00 tonight. Tables will pause for about <b>five</b> minutes, and every game goes on afterwards just where it stood. Thank you for your patience!';
const banner = (page) => page.getByRole('complementary', { name: 'Notice from the house' });

test("an admin's notice reaches a table in play and a visitor, covers nothing, and can be dismissed", async ({
  newVisitor,
}) => {
  const [admin, ann, bo] = [await newVisitor({ timezoneId: 'Asia/Tokyo' }), await newVisitor(), await newVisitor()];
  await followLink(bo, await hostTable(ann, 'Ann'), 'Bo');
  await startGame(ann, bo);
  await admin.goto('/sign-in/?next=/admin/notice/');
  await signIn(admin, 'admin');
  await expect(admin.getByText('No notice is showing.')).toBeVisible();

  await field(admin, 'What it says').fill(LONG);
  await admin.reload();
  await expect(field(admin, 'What it says')).toHaveValue(LONG);
  await field(admin, 'Ends (optional)').fill('2001-01-01T09:00');
  await button(admin, 'Show it to everyone').click();
  await expect(admin.getByText('Must be in the future.')).toBeVisible();
  await field(admin, 'Ends (optional)').fill('2099-01-01T09:00');
  await button(admin, 'Show it to everyone').click();
  await expect(admin.getByRole('region', { name: 'Showing now' })).toContainText('1 Jan 2099, 09:00');
  expect((await (await ann.request.get('/api/v1/notice')).json()).notice.endsAt).toBe('2099-01-01T00:00:00.000Z');
  await expectAccessible(admin);

  for (const page of [ann, bo]) await expect(banner(page)).toHaveText(LONG);
  await open([ann, bo]);
  const onMove = await onTurn([ann, bo], 'answer');
  const { height } = (await banner(onMove).boundingBox())!;
  for (const control of [button(onMove, 'Table menu'), button(onMove, 'Bluff!'), bidButton(onMove)]) {
    await expect(control).toBeInViewport({ ratio: 1 });
    expect((await control.boundingBox())!.y).toBeGreaterThanOrEqual(height);
  }
  expect((await onMove.locator('.toasts').boundingBox())!.y).toBeGreaterThanOrEqual(height);
  expect(await onMove.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  await expectAccessible(onMove);

  const visitor = await newVisitor();
  await openHome(visitor);
  await button(visitor, 'The whole notice').click();
  expect((await banner(visitor).boundingBox())!.height).toBeGreaterThan(height);

  await button(ann, 'Dismiss the notice').click();
  await expect(banner(ann)).toBeHidden();
  await Promise.all([ann.waitForResponse('**/api/v1/notice'), ann.reload()]);
  await expect(button(ann, 'Table menu')).toBeVisible();
  await expect(banner(ann)).toBeHidden();

  await field(admin, 'What it says').fill('The move is put off until tomorrow.');
  await button(admin, 'Replace the notice').click();
  await expect(banner(ann)).toHaveText('The move is put off until tomorrow.');
  await expect(button(ann, 'The whole notice')).toBeHidden();
  await button(admin, 'Take it down').click();
  for (const page of [admin, ann, bo]) await expect(banner(page)).toBeHidden();

  await admin.goto('/admin/log/');
  await expect(admin.getByText('until 1 Jan 2099, 09:00')).toHaveCount(2);
});

test('the header has room for the name of a member of staff on a small phone', async ({ newVisitor }) => {
  const admin = await newVisitor();
  await enterAs(admin, 'admin');
  await admin.request.patch('/api/v1/me', { data: { name: 'Marguerite Dale' }, failOnStatusCode: true });
  await admin.goto('/how-to-play/');
  const name = admin.getByRole('banner').getByText('Marguerite Dale');
  expect(await name.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});
