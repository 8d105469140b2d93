import { field, PASSWORD, signIn } from './support/accounts.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, hostTable, test } from './support/visitors.js';

test.use({ settings: { SIGN_UP: 'off', GUESTS: 'off', ADMIN_PASSWORD: PASSWORD } });

test('in a private installation, an admin makes the account with which a friend follows a link', async ({
  newVisitor,
}) => {
  const admin = await newVisitor();
  await admin.goto('/');
  await expect(admin.getByRole('heading', { name: 'A private house' })).toBeVisible();
  await expectAccessible(admin);
  await signIn(admin, 'admin');
  await button(admin, 'Create a table').click();
  await expect(admin.getByRole('list', { name: 'Seats' })).toBeVisible();
  const invitation = admin.url();

  await admin.goto('/admin/accounts/');
  await field(admin, 'Username').fill('Cleo');
  await field(admin, 'First password').fill(PASSWORD);
  await button(admin, 'Create the account').click();
  await expect(admin.getByText('cleo can now sign in.')).toBeVisible();
  await expectAccessible(admin);

  const friend = await newVisitor();
  await friend.goto('/sign-up/');
  await expect(friend.getByRole('heading', { name: 'By invitation only' })).toBeVisible();
  await expectAccessible(friend);
  await friend.goto(invitation);
  await signIn(friend, 'cleo');
  await expect(friend.getByRole('list', { name: 'Seats' })).toContainText('Admin');
});

test('a guest who is shut out gets back to their table by making an account', async ({ newVisitor, server }) => {
  await server.restart(undefined, { GUESTS: 'on' });
  const guest = await newVisitor();
  await hostTable(guest, 'Dan');
  await server.restart(undefined, { SIGN_UP: 'on' });
  await guest.reload();
  await expect(guest.getByText('Guests can no longer play here.')).toBeVisible();
  await guest.getByRole('link', { name: 'Keep your history' }).click();
  await expect(guest.getByRole('heading', { name: 'Keep your history' })).toBeVisible();
  await field(guest, 'Username').fill('dan');
  await field(guest, 'Password').fill(PASSWORD);
  await button(guest, 'Create my account').click();
  await expect(button(guest, 'Change the rules')).toBeVisible();
  await server.restart();
});
