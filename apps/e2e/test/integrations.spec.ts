import { Receiver } from '@bluffhouse/test-support';
import { Webhook } from 'standardwebhooks';
import { field, PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD, WEBHOOK_PRIVATE_ADDRESSES: 'on' } });

let receiver: Receiver;
test.beforeAll(async () => void (receiver = await Receiver.start(() => 500)));
test.afterAll(() => receiver.close());

test('an admin adds a webhook, sees it fail, retries it, pauses it and removes it', async ({ newVisitor }) => {
  const [admin, guest] = [await newVisitor(), await newVisitor()];
  await enterAs(admin, 'admin');
  await admin.goto('/admin/integrations/');
  await expect(admin.getByText('No webhooks yet.')).toBeVisible();

  await button(admin, 'Add a webhook').click();
  await field(admin, 'Address').fill('my-channel');
  await admin.getByRole('checkbox', { name: 'Report opened' }).check();
  await button(admin, 'Add it').click();
  await expect(admin.getByText('Must be a whole address')).toBeVisible();
  await expectAccessible(admin);
  await field(admin, 'Address').fill(receiver.url);
  await admin.keyboard.press('Escape');
  await button(admin, 'Add a webhook').click();
  await button(admin, 'Add it').click();
  const secret = await admin.getByRole('textbox', { name: 'Secret' }).inputValue();
  await button(admin, 'Close').click();
  const hooks = admin.getByRole('list', { name: 'Webhooks' });
  await expect(hooks).toContainText('Game finished · Report opened');
  await button(admin, 'Send a test').click();
  await expect(admin.getByText('The test failed. It answered 500.')).toBeVisible();
  await expect(hooks).toContainText('Failing since');
  await expectAccessible(admin);

  await admin.getByRole('link', { name: 'Manage' }).click();
  const { playerId } = await callApi(guest, '/guests', { name: 'Rude' });
  await callApi(admin, '/reports', { subject: { kind: 'name', playerId }, category: 'abuse' });
  const delivery = admin.getByRole('listitem').filter({ hasText: 'Report opened' });
  await expect(delivery).toContainText('It answered 500.');
  await admin.reload();
  await expect(delivery).toContainText('Next try');
  await expectAccessible(admin);
  await button(admin, 'Retry all').click();
  await expect(delivery).toContainText('attempts');
  await button(admin, 'Pause').click();
  await expect(admin.getByText('is sent when you resume')).toBeVisible();
  receiver.answering = () => 204;
  await button(admin, 'Resume').click();
  await expect(delivery).toContainText('Delivered');
  await button(admin, 'Retry').click();
  await expect(button(admin, 'Resend')).toHaveCount(2);
  const sent = receiver.accepted.map(({ body, headers }) => new Webhook(secret).verify(body, headers as any) as any);
  expect(sent.map(({ type }) => type).sort()).toEqual(['report.opened', 'webhook.test']);

  await button(admin, 'Edit').click();
  await admin.getByRole('radio', { name: 'Slack' }).check();
  await button(admin, 'Save').click();
  await expect(admin.getByRole('region', { name: 'Settings' })).toContainText('Slack');
  await button(admin, 'Remove').click();
  await button(admin, 'Remove it').click();
  await expect(admin.getByText('No webhooks yet.')).toBeVisible();
});
