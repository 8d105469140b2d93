import { PASSWORD } from './support/accounts.js';
import { callApi } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, openHome, test } from './support/visitors.js';

test('two accounts meet through the rated queue, and again by an invitation', async ({ newVisitor }) => {
  const [ann, bob] = [await newVisitor(), await newVisitor()];
  const heading = (page, name: string | RegExp) => page.getByRole('heading', { name });
  await openHome(ann);
  await button(ann, 'Play a rated game').click();
  await expect(heading(ann, 'A rating needs an account')).toBeVisible();
  for (const [page, name] of [
    [ann, 'Ann'],
    [bob, 'Bob'],
  ] as const) {
    await callApi(page, '/accounts', { name, username: `${name}-${Date.now()}`, password: PASSWORD });
    await page.goto('/');
    await expect(page.getByText(`Playing as ${name}`)).toBeVisible();
  }

  await button(ann, 'Play a rated game').click();
  await expect(ann.getByText('Nobody else is waiting')).toBeVisible();
  await ann.reload();
  await expect(button(ann, 'Stop looking')).toBeVisible();
  await expectAccessible(ann);
  await button(bob, 'Play a rated game').click();
  await button(ann, 'Accept').click();
  await expect(ann.getByText(/Waiting for Bob to accept/)).toBeVisible();
  await button(bob, 'Decline').click();
  await expect(ann.getByText('You have your place back')).toBeVisible();

  await button(bob, 'Find an opponent').click();
  for (const page of [ann, bob]) await button(page, 'Accept').click();
  for (const page of [ann, bob]) await expect(heading(page, /Round 1$/)).toBeVisible();
  const path = `/games/${new URL(ann.url()).searchParams.get('id')}`;
  for (let view = await callApi(ann, path); view.status === 'playing'; view = await callApi(ann, path)) {
    const move = view.state.bid ? { type: 'CallBluff' } : { type: 'PlaceBid', quantity: 1, face: 2 };
    const command = { id: crypto.randomUUID(), turn: view.turn, ...move };
    await callApi(view.state.toAct === view.you ? ann : bob, `${path}/commands`, command);
  }
  await ann.reload();
  await button(ann, 'New opponent').click();
  await button(ann, 'Stop looking').click();
  await ann.getByRole('link', { name: 'Back to the house' }).click();

  await bob.goto('/');
  const tablemates = (page) => page.getByRole('region', { name: 'Recent tablemates' });
  await expect(tablemates(bob)).toContainText(/Ann.*Online/);
  await button(ann, 'Invite Bob').click();
  await expect(tablemates(bob)).toContainText('Invites you');
  await expectAccessible(bob);
  await tablemates(bob).getByRole('button', { name: 'Join Ann' }).click();
  await expect(ann.getByRole('list', { name: 'Seats' })).toContainText('Bob');

  await bob.goto('/account/');
  for (const name of ['Take invitations', 'Show when I am online']) {
    await bob.getByRole('switch', { name }).click();
    await expect(bob.getByRole('switch', { name })).not.toBeChecked();
  }
  await ann.goto('/');
  await expect(tablemates(ann)).toContainText('Takes no invitations');
  await expect(tablemates(ann)).not.toContainText('Online');
});
