import { expectAccessible } from './support/axe.js';
import { handOf } from './support/liars-dice.js';
import { button, expect, openHome, test } from './support/visitors.js';

test(
  'a lone visitor is in a game against bots in two clicks, and finds it again',
  { tag: '@quick' },
  async ({ newVisitor }) => {
    const page = await newVisitor();
    await openHome(page);
    await expectAccessible(page);
    await page.getByRole('radio', { name: /Liar.s Dice/ }).click();
    await button(page, 'Play bots').click();
    expect(await handOf(page)).toHaveLength(5);
    await expect(page.getByRole('group', { name: / Bot$/ })).toHaveCount(2);

    const table = page.url();
    await page.getByRole('link', { name: 'Bluffhouse home' }).click();
    await page.getByRole('region', { name: 'Your games' }).getByRole('link').click();
    await expect(page).toHaveURL(table);
    await expect(page.getByRole('region', { name: 'Your dice' })).toBeVisible();
  },
);

test('quick match opens a public table, which others see live, and then offers bots', async ({ newVisitor }) => {
  const [host, passerBy] = [await newVisitor(), await newVisitor()];
  await openHome(passerBy);
  await button(passerBy, 'See who is playing').click();
  await openHome(host);
  await button(host, 'Quick match').click();
  await expect(host.getByRole('list', { name: 'Seats' })).toBeVisible();
  const code = new URL(host.url()).searchParams.get('code');
  await expect(button(passerBy, `Join table ${code}`)).toBeVisible();
  await expectAccessible(passerBy);

  await button(host, 'Start with bots').click();
  expect(await handOf(host)).toHaveLength(5);
  await button(passerBy, `Watch table ${code}`).click();
  await expect(passerBy.getByText('You are watching')).toBeVisible();
});

test('a bad code is explained', async ({ newVisitor }) => {
  const page = await newVisitor();
  await openHome(page);
  await page.getByLabel('Table code').fill('abc');
  await button(page, 'Join').click();
  await expect(page.getByLabel('Table code')).toHaveAccessibleDescription('A code has 6 letters and digits.');
  await page.getByLabel('Table code').fill('000000');
  await button(page, 'Join').click();
  await expect(page.getByText('No table has that code')).toBeVisible();
});

test('the rules and the 404 page are accessible, and the rules lead into a game', async ({ newVisitor }) => {
  const page = await newVisitor();
  expect((await page.goto('/no-such-page/'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'That page was a bluff' })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/how-to-play/?game=liars-dice');
  await expect(page.getByRole('heading', { name: 'Roll in secret' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try it against bots').click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Ann');
  await page.keyboard.press('Enter');
  expect(await handOf(page)).toHaveLength(5);
});
