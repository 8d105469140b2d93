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

test('staff go from a flag to its telling round and a record, and clear it', async ({ newVisitor }) => {
  const [ann, bo, staff] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await enterAs(staff, 'admin');
  await staff.goto('/admin/fair-play/');
  await expect(staff.getByText('No flags.')).toBeVisible();
  await callApi(ann, '/guests', { name: 'Ann' });
  await callApi(bo, '/guests', { name: 'Bo' });
  while ((await callApi(staff, '/admin/fair-play')).flags.length === 0) await cheat([ann, bo]);

  await staff.reload();
  await staff.getByRole('button', { name: /Shared hands/ }).click();
  await expect(staff.getByText(/If neither knew .* at most 1 in \d+ \w+illion/)).toBeVisible();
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

  await button(staff, 'Clear this flag').click();
  await staff.getByLabel('What you found or did').fill('Warned <b>both</b>.');
  await button(staff, 'Clear it').click();
  await expect(staff.getByRole('article')).toContainText('Warned <b>both</b>.');
  await expect(button(staff, 'Clear this flag')).toBeHidden();
});
