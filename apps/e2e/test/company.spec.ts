import type { Page } from '@playwright/test';
import { DESKTOP, expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, followLink, hostTable, startGame, test } from './support/visitors.js';

const talk = (page: Page) => page.getByRole('log', { name: 'Table talk' });

async function say(page: Page, text: string) {
  await page.getByLabel('Message').fill(text);
  await button(page, 'Send').click();
  await expect(talk(page)).toContainText(text);
}

test('players chat, mute each other, and have only signals at a silent table', async ({ newVisitor }) => {
  const [ann, ben] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(ann, 'Ann');
  await followLink(ben, code, 'Ben');
  await button(ann, 'Chat').click();
  await expect(talk(ann)).toContainText('Nobody has said a word yet');
  await say(ann, '<img src=x onerror=alert(1)> ready when you are 🎲');

  await button(ben, 'Chat, 1 unread').click();
  await expect(talk(ben)).toContainText('<img src=x onerror=alert(1)>');
  await say(ben, 'I never bluff.');
  await button(ben, 'Fingers crossed').click();
  await expect(talk(ann)).toContainText('🤞');
  await expectAccessible(ann);

  await button(ann, 'Mute Ben').first().click();
  await expect(talk(ann)).not.toContainText('never bluff');
  await button(ann, 'Unmute Ben').click();
  await expect(talk(ann)).toContainText('never bluff');

  await (await asPlayer(ann, code)).send({ type: 'ChangeOptions', options: { silent: true } });
  await expect(ben.getByRole('dialog', { name: 'Hand signals' })).toBeVisible();
  await expect(ben.getByLabel('Message')).toHaveCount(0);
});

test("a big screen in a player's browser shows no hand, and the dice check out afterwards", async ({
  newVisitor,
  server,
}) => {
  const [ann, ben] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(ann, 'Ann');
  await followLink(ben, code, 'Ben');
  const seats = [await asPlayer(ann, code), await asPlayer(ben, code)];
  await seats[0].send({ type: 'ChangeOptions', options: { roundLimit: 2 } });

  const screen = await ann.context().newPage();
  const hands = [];
  screen.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      const { view, state = view?.state } = JSON.parse(String(payload));
      hands.push(state?.hand);
    }),
  );
  await screen.setViewportSize(DESKTOP);
  await screen.goto(`/screen/?code=${code}`);
  await expect(screen.getByRole('img', { name: `Table code ${[...code].join(' ')}` })).toBeVisible();
  await expectAccessible(screen);
  await button(screen, 'Hide the code').click();
  await expect(screen).toHaveURL(/\?id=/);
  await expect(screen.getByRole('img', { name: /code/ })).toHaveCount(0);

  const television = await newVisitor({ baseURL: server.lanUrl });
  await television.goto(`/screen/?code=${code}`);
  await expect(television.getByRole('list', { name: 'Seats' })).toContainText('Ben');

  await startGame(ann, ben);
  for (let move = 0; move < 4; move++) {
    const { turn, state } = await seats[0].view();
    await seats[state.toAct].send(
      state.bid ? { type: 'CallBluff', turn } : { type: 'PlaceBid', turn, quantity: 3, face: 4 },
    );
    if (move > 0) continue;
    await expect(screen.getByRole('heading', { name: /Round 1/ })).toBeVisible();
    await expectAccessible(screen);
    await expect(screen.locator('body')).not.toContainText(code);
  }
  await expect(screen.getByRole('heading', { name: /wins|draw/ })).toBeVisible({ timeout: 30_000 });
  await expectAccessible(screen);
  expect(new Set(hands.filter(Boolean).map((hand) => hand.length))).toEqual(new Set([0]));

  await ben.getByRole('link', { name: 'Check these dice' }).click();
  await expect(ben.getByRole('heading', { name: 'These dice were fair' })).toBeVisible();
  await expect(ben.getByText('All 19 dice shown in 2 rounds')).toBeVisible();
  await expect(ben.getByRole('list', { name: 'Checks' }).getByRole('img', { name: 'Agrees' })).toHaveCount(4);
  await expectAccessible(ben);

  await ben.route('**/events?*', async (route) => {
    const json = await (await route.fetch()).json();
    const [hand] = json.events.findLast(({ type }) => type === 'RoundSettled').data.hands;
    hand[0] = (hand[0] % 6) + 1;
    await route.fulfill({ json });
  });
  await ben.reload();
  await expect(ben.getByRole('heading', { name: 'Something does not add up' })).toBeVisible();
  await expect(ben.getByRole('heading', { name: 'Round 2 Differs' })).toBeVisible();
  await expectAccessible(ben);
});
