import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, openHome, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD, RATE_LIMITS: 'off' } });

const signUp = (page: Page, name: string) =>
  callApi(page, '/accounts', { name, username: `thrown-${name.toLowerCase()}`, password: PASSWORD });

/** The second of the two claims that every die shows a 6. */
async function throwGame(pair: Page[]) {
  const options = { turnSeconds: 0, roundLimit: 1 };
  const { id, code } = await callApi(pair[0], '/games', { game: 'liars-dice', options });
  const send = (seat: number, command: object) =>
    callApi(pair[seat], `/games/${id}/commands`, { id: crypto.randomUUID(), ...command });
  await send(1, { type: 'JoinGame', code });
  const { turn: firstTurn, state } = await send(0, { type: 'StartGame' });
  let turn = firstTurn;
  if (state.toAct === 0) await send(0, { type: 'PlaceBid', turn: turn++, quantity: 1, face: 1 });
  await send(1, { type: 'PlaceBid', turn, quantity: 10, face: 6 });
  await send(0, { type: 'CallBluff', turn: turn + 1 });
}

test('staff act on a suspicion of thrown games, and the ban outlasts an erasure', async ({ newVisitor }) => {
  const [cheat, puppet, staff] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await signUp(cheat, 'Alias');
  const [{ playerId }] = await Promise.all([signUp(cheat, 'Cuckoo'), signUp(puppet, 'Wren'), enterAs(staff, 'admin')]);
  for (let game = 0; game < 15; game++) await throwGame([cheat, puppet]);
  await expect.poll(async () => (await callApi(staff, `/admin/fair-play?player=${playerId}`)).flags).toHaveLength(1);

  await staff.goto('/admin/fair-play/');
  await expect(staff.getByRole('link', { name: 'Fair play' }).getByRole('status')).toHaveText(/^\d+ waiting$/);
  await staff.getByRole('button', { name: /Cuckoo.*thrown games/ }).click();
  await expect(staff.getByText(/Cuckoo took 15 wins and \d+ rating points from opponents who/)).toBeVisible();
  await expect(staff.getByText('That is a suspicion, and no proof.')).toBeVisible();
  await expect(staff.getByRole('link', { name: 'Replay game 1, round 1' })).toBeVisible();
  await expectAccessible(staff);
  await button(staff, 'Void these games').click();
  await expect(button(staff, 'Preview 15 games')).toBeVisible();
  await staff.keyboard.press('Escape');
  await button(staff, 'Bar the players').click();
  await staff.getByRole('switch', { name: 'Wren' }).click();
  await button(staff, 'Bar 2 players').click();
  await expect(staff.getByText('Out of rated play now: Cuckoo.')).toBeVisible();
  await expect(staff.getByRole('list', { name: 'Opponents' })).toContainText('Barred');

  await staff.goto(`/admin/players/?id=${playerId}`);
  await expect(staff.getByRole('list', { name: 'In the same browser' })).toContainText('Alias');
  await callApi(staff, `/admin/players/${playerId}/sanctions`, { kind: 'ban', hours: null, reason: 'Cheating.' });
  await cheat.request.delete('/api/v1/me', { failOnStatusCode: true });
  await openHome(cheat);
  await button(cheat, 'Create a table').click();
  await expect(cheat.getByText(/Someone who used this browser is banned until/)).toBeVisible();
  await staff.reload();
  await expect(staff.getByRole('link', { name: /Former player.*thrown games/ })).toBeVisible();
  await button(staff, 'Void games').click();
  await expect(staff.getByRole('dialog').getByText('Wren')).not.toHaveCount(0);
  await staff.keyboard.press('Escape');
  await button(staff, 'Lift the ban').click();
  await expect(button(staff, 'Lift the ban')).toBeHidden();
  await button(cheat, 'Create a table').click();
  await expect(cheat.getByRole('list', { name: 'Seats' })).toBeVisible();

  await cheat.goto('/privacy/');
  await expect(cheat.getByText('Your network address is not stored.')).toBeVisible();
  await expectAccessible(cheat);
});
