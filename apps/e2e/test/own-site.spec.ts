import { field, PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, hostTable, openHome, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD, LOG_LEVEL: 'error' } });

const NAME = 'The Thursday Night Liars’ Club';
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="5" fill="#c23b2e"/>
  <path d="M5 2 7.5 5 5 8 2.5 5z" fill="#f7efdd"/></svg>`;
const TERMS = `# Playing here

You must be **16 or older**. See [our forum](https://forum.example), not [this](javascript:alert(1)).

- No real money
- One account each

<script>alert(1)</script> <b>Raw</b>

![A tracker](https://tracker.example/a.png)`;

const file = (name, mimeType, text) => ({ name, mimeType, buffer: Buffer.from(text) });

test('an admin makes the site their own, and players are asked to accept its terms', async ({ newVisitor }) => {
  const [admin, ann] = [await newVisitor(), await newVisitor()];
  await ann.goto('/privacy/');
  await expect(ann.getByText('keeps a keyed hash of it')).toBeVisible();
  await ann.goto('/terms/');
  await expect(ann.getByText('This site has published no terms.')).toBeVisible();

  await enterAs(admin, 'admin');
  await admin.goto('/admin/site/');
  await field(admin, 'Name').fill(NAME);
  await field(admin, 'Contact').fill('help@liars.example');
  await button(admin, 'Save name and contact').click();
  await expect(admin).toHaveTitle(new RegExp(`^Site.* · ${NAME}$`));
  await admin.locator('input[type=file]').setInputFiles(file('notes.png', 'image/png', 'No picture'));
  await expect(admin.getByText('notes.png is no picture')).toBeVisible();
  await admin.locator('input[type=file]').setInputFiles(file('logo.svg', 'image/svg+xml', LOGO));
  await expect(admin.getByRole('banner').locator('img')).toHaveJSProperty('naturalHeight', 192);

  await field(admin, 'Markdown').fill(TERMS);
  await admin.reload();
  await expect(admin.getByRole('region', { name: 'Preview' }).getByRole('heading')).toHaveText('Playing here');
  await button(admin, 'Publish').click();
  await expect(admin.getByText('Version 1 is in force')).toBeVisible();
  await field(admin, 'Chat').fill('30');
  await button(admin, 'Save the periods').click();
  await expect(admin.getByRole('dialog')).toContainText('chat after 30 days');
  await button(admin, 'Save').click();
  await button(admin, 'Delete what is due now').click();
  await expect(admin.getByText('Deleted nothing.')).toBeVisible();
  await expectAccessible(admin);

  await openHome(ann);
  await expect(ann).toHaveTitle(NAME);
  await expect(ann.getByRole('link', { name: 'help@liars.example' })).toHaveAttribute('href', /^mailto:/);
  await expectAccessible(ann);
  const code = await hostTable(ann, 'Ann');
  const sheet = ann.getByRole('dialog', { name: 'Before you play' });
  await expect(sheet).toContainText('<script>alert(1)</script> <b>Raw</b>');
  await expect(sheet.locator('.markdown').locator('a, img, script, b')).toHaveText(['our forum']);
  await expectAccessible(ann);
  await button(ann, 'Not now').click();
  await expect(ann.getByRole('list', { name: 'Seats' })).toBeHidden();
  await button(ann, 'Read it again').click();

  const publish = (markdown) => admin.request.put('/api/v1/admin/site/documents/terms', { data: { markdown } });
  await expect(sheet).toContainText('No real money');
  await publish('Changed while she read.');
  await button(ann, 'I accept').click();
  await expect(sheet).toContainText('Changed while she read.');
  await button(ann, 'I accept').click();
  await expect(sheet).toBeHidden();
  expect((await callApi(ann, '/me/acceptances')).accepted).toMatchObject([{ kind: 'terms', version: 2 }]);

  await publish('A third version.');
  const change = ann.getByRole('dialog', { name: 'Something has changed' });
  await ann.goto(`/table/?code=${code}`);
  await expect(change).toContainText('A third version.');
  const table = await asPlayer(ann, code);
  await table.send({ type: 'AddBot' });
  await table.send({ type: 'StartGame' });
  await expect(button(ann, 'Table menu')).toBeVisible();
  await expect(change).toBeHidden();
  await admin.request.post(`/api/v1/admin/games/${(await table.view()).id}/end`, {
    data: { id: crypto.randomUUID() },
    failOnStatusCode: true,
  });
  await expect(change).toBeVisible();
  await button(ann, 'Not now').click();
  await ann.getByRole('banner').getByRole('link', { name: NAME }).click();
  await expect(change).toContainText('A third version.');
  await expect(ann).toHaveTitle(NAME);
  await ann.goto('/terms/');
  await button(ann, 'Read that version').click();
  await expect(ann.getByRole('article')).toContainText('Changed while she read.');
  await ann.goto('/privacy/');
  await expect(ann.getByText('Chat is deleted after 30 days')).toBeVisible();
  await expectAccessible(ann);
});
