import { expectAccessible } from './support/axe.js';
import { bidButton, bidsSoFar, call, handOf, onTurn, open } from './support/liars-dice.js';
import { button, changeRules, expect, followLink, hostTable, openHome, startGame, test } from './support/visitors.js';

const NO_CLOCK = { 'Time for a turn': 'No clock' };
const standings = (page) => page.getByRole('region', { name: 'Standings' }).getByRole('listitem');

test(
  'three browsers play to the end, one on plain HTTP and one through a reload',
  { tag: '@quick' },
  async ({ newVisitor, server }) => {
    const pages = [await newVisitor(), await newVisitor({ baseURL: server.lanUrl }), await newVisitor()];
    const [ann, bo, cy] = pages;
    const code = await hostTable(ann, 'Ann');
    await followLink(bo, code, 'Bo');
    expect(await bo.evaluate(() => isSecureContext)).toBe(false);
    await button(bo, 'Copy link').click();
    await expect(bo.getByText('Link copied.')).toBeVisible();

    await openHome(cy);
    await cy.getByLabel('Your name').fill('<b>Cy</b>');
    await cy.getByLabel('Table code').fill(` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)} `);
    await button(cy, 'Join').click();
    await expect(ann.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveText([
      /Ann/,
      /Bo/,
      /<b>Cy<\/b>/,
    ]);
    await changeRules(ann, { Rounds: '3', ...NO_CLOCK });
    await startGame(ann, bo, cy);

    for (const round of [1, 2, 3]) {
      const hands = await Promise.all(pages.map(handOf));
      const dice = hands.flat().sort();
      expect(dice).toHaveLength(16 - round);
      await open(pages, 4);
      if (round === 2) {
        await expect(bidsSoFar(cy)).toHaveCount(1);
        await cy.reload();
        expect(await handOf(cy)).toEqual(hands[2]);
        await expect(bidsSoFar(cy)).toHaveText([/one 4/]);
      }
      const fours = dice.filter((face) => face === 4);
      for (const showdown of await call(pages)) {
        expect(showdown).toMatchObject({ all: dice, lit: fours });
        expect(showdown.text).toContain(
          fours.length > 0 ? `has ${fours.length}, so it was no bluff` : 'it was a bluff',
        );
      }
    }
    for (const page of pages) await expect(standings(page)).toHaveCount(3);
  },
);

test('four browsers play Snyd with wild ones until one is left holding dice', async ({ newVisitor }) => {
  test.slow();
  const pages = [await newVisitor(), await newVisitor(), await newVisitor(), await newVisitor()];
  const [host, ...guests] = pages;
  const code = await hostTable(host, 'Ann');
  await Promise.all(guests.map((guest, index) => followLink(guest, code, `Guest ${index + 1}`)));
  await changeRules(host, { Snyd: true, 'Wild ones': true, ...NO_CLOCK });
  await expect(guests[0].getByRole('term')).toContainText(['Wild ones', 'Snyd']);
  await startGame(host, ...guests);

  for (let holders = 4; holders > 1;) {
    const hands = await Promise.all(pages.map(handOf));
    const dice = hands.flat().sort();
    await open(pages, 6);
    const showdowns = await call(pages);
    for (const { text, lit } of showdowns) {
      expect(lit).toEqual(dice.filter((face) => face === 1 || face === 6));
      expect(text).toContain('everyone else sheds a die');
      expect(text.includes('wild one')).toBe(dice.includes(1));
    }
    holders = hands.filter((hand, index) => hand.length > 1 || showdowns[index].text.includes('You lose')).length;
  }
  for (const page of pages) await expect(standings(page)).toHaveText([/Safe/, /Safe/, /Safe/, /(die|dice) left/]);
});

test('the picker offers only legal bids, and a stake is paid', async ({ newVisitor }) => {
  const pages = [await newVisitor(), await newVisitor()];
  const [host, guest] = pages;
  await followLink(guest, await hostTable(host, 'Ann'), 'Bo');
  await changeRules(host, { 'Highest stake': '10', ...NO_CLOCK });
  await startGame(host, guest);

  const opener = await onTurn(pages, 'open');
  await expect(button(opener, 'Fewer dice')).toBeDisabled();
  await opener.getByRole('slider').fill('7');
  await opener.getByRole('radio', { name: '5s' }).check();
  await button(opener, 'More dice').focus();
  for (let press = 0; press < 12; press++) await opener.keyboard.press('Enter');
  await expectAccessible(opener);
  await button(opener, 'Bid ten 5s').click();

  const raiser = await onTurn(pages, 'answer');
  await expect(raiser.getByText('7 chips at stake')).toBeVisible();
  await expect(raiser.getByRole('radio', { disabled: false })).toHaveAccessibleName('6s');
  await expect(raiser).toHaveTitle(/Your turn/);
  await expect(bidButton(opener)).toBeDisabled();
  await button(raiser, 'Bid ten 6s').click();
  await expect(button(opener, 'No higher bid')).toBeDisabled();
  await expect(raiser).not.toHaveTitle(/Your turn/);

  const [{ text }] = await call(pages, 'Spot on');
  expect(text).toMatch(/Spot on needed exactly 10.*7 chips/s);
  await expect(opener.getByRole('region', { name: 'Your dice' }).getByLabel('Chips: −7')).toBeVisible();
  await button(opener, 'Last showdown').click();
  await expect(opener.getByRole('region', { name: 'Showdown' })).toContainText('You lose a die');
  await expectAccessible(opener);
});

async function openOnlyRound(newVisitor) {
  const pages = [await newVisitor(), await newVisitor()];
  const [ann, bo] = pages;
  const code = await hostTable(ann, 'Ann');
  await followLink(bo, code, 'Bo');
  await changeRules(ann, { Rounds: '1', ...NO_CLOCK });
  await startGame(ann, bo);
  await open(pages);
  return { pages, ann, bo, code };
}

test('a rematch that has started without a player is offered to watch', async ({ newVisitor }) => {
  const { pages, ann, bo } = await openOnlyRound(newVisitor);
  await call(pages);
  await button(ann, 'Rematch').click();
  await expect(button(bo, 'Join the rematch')).toBeVisible();
  await button(ann, 'Add Casual bot').click();
  await expect(ann.getByText('Bo has not sat down yet.')).toBeVisible();
  await button(ann, 'Start without them').click();
  await expect(bo.getByText('The rematch has started.')).toBeVisible();
  await button(bo, 'Watch the rematch').click();
  await expect(bo.getByRole('heading', { name: /Round 1$/ })).toBeVisible();
});

test('a showdown left alone gives way to the results, and a rematch keeps the code', async ({ newVisitor }) => {
  const { pages, ann, bo, code } = await openOnlyRound(newVisitor);
  await button(await onTurn(pages, 'answer'), 'Bluff!').click();
  await Promise.all(pages.map((page) => expect(button(page, 'See the results')).toBeVisible()));
  await expect(standings(ann)).toHaveText([/5 dice left/, /4 dice left/]);
  await expect(standings(bo)).toHaveCount(2);
  const champion = (await ann.getByRole('heading', { name: 'You win!' }).isVisible()) ? ann : bo;
  await expectAccessible(ann);

  await button(bo, 'Rematch').click();
  await expect(ann.getByText('Bo has set up another game')).toBeVisible();
  await button(ann, 'Join the rematch').click();
  await expect(ann.getByTestId('table-link')).toContainText(code);
  await startGame(bo, ann);
  await expect(champion.getByTestId('turn')).toHaveText('Your turn to open');
  await expect(champion.getByText('You have the gold cup.')).toBeAttached();

  // Each game has its own commitment, and each player has kept what they sent for it.
  for (const page of pages) {
    const receipts = await page.evaluate(() => JSON.parse(localStorage['bluffhouse.receipts']));
    expect(receipts.map(({ entropies }) => entropies.length)).toEqual([1, 1]);
    for (const { gameId, commitment } of receipts) {
      const { fairness } = await (await page.request.get(`/api/v1/games/${gameId}`)).json();
      expect(fairness).toMatchObject({
        commitment,
        entropies: [expect.stringMatching(/./), expect.stringMatching(/./)],
      });
    }
  }
});
