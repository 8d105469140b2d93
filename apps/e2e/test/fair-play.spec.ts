import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD, RATE_LIMITS: 'off' } });

/** Each opens with the face that both hands have most of, and the other calls it. */
async function cheat(pair: Page[]) {
  const { id, code } = await callApi(pair[0], '/games', { game: 'liars-dice', options: { turnSeconds: 0 } });
  const send = (seat: number, command: object) =>
    callApi(pair[seat], `/games/${id}/commands`, { id: crypto.randomUUID(), ...command });
  await send(1, { type: 'JoinGame', code });
  let view = await send(0, { type: 'StartGame' });
  while (view.status === 'playing') {
    const { turn, state } = view;
    const dice = [...state.hand, ...(await callApi(pair[1 - view.you], `/games/${id}`)).state.hand];
    const count = (face: number) => dice.filter((die) => die === face).length;
    const [face] = [...dice].sort((a, b) => count(b) - count(a));
    await send(state.toAct, { type: 'PlaceBid', turn, quantity: 1, face });
    view = await send(1 - state.toAct, { type: 'CallBluff', turn: turn + 1 });
  }
}

/** One round, in which the bids go up until the last seat overbids. */
async function fleece(players: Page[]) {
  const options = { turnSeconds: 0, roundLimit: 1 };
  const { id, code } = await callApi(players[0], '/games', { game: 'liars-dice', options });
  const send = (seat: number, command: object) =>
    callApi(players[seat], `/games/${id}/commands`, { id: crypto.randomUUID(), ...command });
  for (const seat of [1, 2]) await send(seat, { type: 'JoinGame', code });
  const { turn: firstTurn, state } = await send(0, { type: 'StartGame' });
  let turn = firstTurn;
  for (let seat = state.toAct; seat < 3; seat++) {
    await send(seat, { type: 'PlaceBid', turn: turn++, quantity: [1, 2, 15][seat], face: 6 });
  }
  await send(0, { type: 'CallBluff', turn });
}

test('staff go from a flag to its telling round, void the games, bar the pair and clear it', async ({ newVisitor }) => {
  const [ann, bo, cy, staff] = [await newVisitor(), await newVisitor(), await newVisitor(), await newVisitor()];
  await enterAs(staff, 'admin');
  await staff.goto('/admin/fair-play/');
  await expect(staff.getByText('No flags.')).toBeVisible();
  const signUp = (page: Page, name: string) =>
    callApi(page, '/accounts', { name, username: `the-${name.toLowerCase()}`, password: PASSWORD });
  const [, , victim] = await Promise.all([signUp(ann, 'Ann'), signUp(bo, 'Bo'), signUp(cy, 'Cy')]);
  await fleece([ann, bo, cy]);
  while ((await callApi(staff, '/admin/fair-play')).flags.length === 0) await cheat([ann, bo]);

  await staff.reload();
  await staff.getByRole('button', { name: /Shared hands/ }).click();
  await expect(staff.getByText(/If neither knew .* at most 1 in (\d+ \w+illion|10[¹²])/)).toBeVisible();
  await expectAccessible(staff);
  await staff
    .getByRole('link', { name: /^Replay game/ })
    .first()
    .click();
  await expect(staff.getByRole('heading', { name: /Dice replay/ })).toBeVisible();
  await staff.goBack();
  await staff.getByRole('link', { name: 'Record and sanctions of Ann' }).click();
  await expect(button(staff, 'Bar from rated play')).toBeVisible();
  await staff.goBack();

  await test.step('they void the games, and the victim sees the refund', async () => {
    const lost = 1000 - (await callApi(cy, `/players/${victim.playerId}/stats`)).games['liars-dice'].rating;
    expect(lost).toBeGreaterThan(0);
    await cy.goto('/');
    await button(staff, 'Void their games together').click();
    await button(staff, /^Preview \d+ games$/).click();
    await expect(staff.getByRole('row', { name: /^Cy/ })).toContainText(`becomes 1000+${lost}`);
    await staff.getByLabel('Note').fill('They saw each other’s dice.');
    await expectAccessible(staff);
    await button(staff, /^Void \d+ games$/).click();
    await expect(staff.getByText(/games voided, and the players told/)).toBeVisible();
    await button(staff, 'Done').click();

    await button(staff, 'Bar the players').click();
    await button(staff, 'Bar 2 players').click();
    await expect(staff.getByText(/Out of rated play now: (Ann and Bo|Bo and Ann)/)).toBeVisible();

    await cy.getByRole('link', { name: /^Inbox.*1/ }).click();
    const item = cy.getByRole('listitem').filter({ hasText: 'A refund: 1 game of yours was voided' });
    await expect(item).toContainText(`rating: +${lost}`);
    await expect(item).toContainText('They saw each other’s dice.');
  });

  await test.step('the voiding can be found again, and undone', async () => {
    await staff.getByRole('list', { name: 'Voided games' }).getByRole('link').click();
    await button(staff, 'Undo it all').click();
    await staff.getByLabel('Why should the games count again?').fill('They were only lucky.');
    await button(staff, /^Restore \d+ games$/).click();
    await expect(staff.getByText(/^Undone: \d+ games restored/)).toBeVisible();
    await expect(cy.getByText('1 game of yours counts again')).toBeVisible();
    await staff.goBack();
  });

  await button(staff, 'Clear this flag').click();
  await staff.getByLabel('What you found or did').fill('Warned <b>both</b>.');
  await button(staff, 'Clear it').click();
  await expect(staff.getByRole('article')).toContainText('Warned <b>both</b>.');
  await expect(button(staff, 'Clear this flag')).toBeHidden();
});
