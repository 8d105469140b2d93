import type { Locator } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { asPlayer, button, expect, followLink, hostTable, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const LONGEST_NAME = 'Maximiliana Wolstenholme';

/** The texts in `area` that are cut short, or that have to be scrolled to. */
const cutShort = (area: Locator) =>
  area.evaluate((root) =>
    [root, ...root.querySelectorAll('*')]
      .filter((each) => each.clientWidth > 1 && getComputedStyle(each).overflowX !== 'visible')
      // A tight line's glyphs reach a pixel or two out of their box.
      .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 3)
      .map((each) => each.textContent),
  );

test("the header shows the longest name whole, and the staff's navigation every section", async ({ newVisitor }) => {
  const [admin, staff, guest] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await enterAs(admin, 'admin');
  await callApi(admin, '/admin/accounts', { username: 'max', name: LONGEST_NAME, password: PASSWORD, role: 'admin' });
  await enterAs(staff, 'max');
  await callApi(guest, '/guests', { name: 'Alexandra Montgomery-Ray' });
  for (const page of [staff, guest]) {
    await page.goto('/admin/');
    await expect(page.getByRole('link', { name: /^Your account/ })).toBeVisible();
    expect(await cutShort(page.getByRole('banner'))).toEqual([]);
  }
  const navigation = staff.getByRole('navigation', { name: 'Staff' });
  for (const width of [1280, 1024, staff.viewportSize()!.width]) {
    await staff.setViewportSize({ width, height: 553 });
    expect((await navigation.boundingBox())!.height).toBeLessThan(60);
    expect(await navigation.evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
    await button(staff, 'More').click();
    expect(await cutShort(navigation)).toEqual([]);
    const sections = await navigation.locator('a').evaluateAll((links) => links.map((link) => link.textContent));
    await expect(navigation.getByRole('link')).toHaveCount(new Set(sections).size);
    await navigation.getByRole('link', { name: 'Integrations' }).click();
    await expect(staff.getByRole('heading', { name: 'Integrations', level: 1 })).toBeVisible();
    await expect(staff.getByRole('dialog')).toBeHidden();
  }
});

test('the ways to invite share one row, also on a phone that can share', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.addInitScript(() => Object.assign(navigator, { share: async () => undefined }));
  await hostTable(page, 'Ann');
  const ways = page.getByRole('region', { name: 'Invite' }).locator('button, a');
  await expect(ways).toHaveText(['Copy link', 'Share', 'QR code', 'Big screen']);
  const tops = await ways.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
  expect(await ways.evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length)).toBe(0);
});

test('a reveal shows its topics and its players’ names whole', async ({ newVisitor }) => {
  const [ann, bo] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(ann, 'Ann', /Pants on Fire/);
  await followLink(bo, code, 'Bo Lindqvist');
  const seats = [await asPlayer(ann, code), await asPlayer(bo, code)];
  const deck = ['at school', 'on holiday', 'at work'].map(
    (where) => `Something that you invented ${where}, before anyone else did`,
  );
  await seats[0].send({ type: 'ChangeOptions', options: { firstStoryteller: 0, rounds: 1, deck } });
  await seats[0].send({ type: 'StartGame' });
  const stories = [true, false, false].map((truth) => ({ text: 'A swan', truth }));
  for (const seat of seats) await seat.send({ type: 'TellStories', round: 1, stories });
  const { turn, state } = await seats[1].view();
  await expect(bo.getByRole('heading', { name: /Ann.s stories/ })).toBeVisible();
  await seats[1].send({ type: 'CastVote', turn, votes: [true, false, false] });
  const cards = bo.getByRole('region', { name: 'Reveal' }).getByRole('list');
  await expect(cards.getByRole('listitem')).toContainText(state.topics);
  expect(await cutShort(cards)).toEqual([]);
  expect(await cutShort(bo.getByRole('table', { name: 'Ballots and chips' }))).toEqual([]);
});
