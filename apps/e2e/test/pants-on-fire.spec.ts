import type { Page } from '@playwright/test';
import { DESKTOP, expectAccessible } from './support/axe.js';
import { asPlayer, button, changeRules, expect, followLink, hostTable, startGame, test } from './support/visitors.js';
import type { NewVisitor } from './support/visitors.js';

const TITLE = /Pants on Fire/;
const AWKWARD = '<img src=x onerror="document.title=1"> <b>bold</b> & 🦆👨‍👩‍👧 قصة';

test.use({ settings: { BOT_DELAY_MS: '0' } });

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const storyBox = (page: Page, number: number) => page.getByRole('textbox', { name: `Story ${number}` });
const choice = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });
const reveal = (page: Page) => page.getByRole('region', { name: 'Reveal' });

/** Sets three dials from a pattern such as 'TFF'. */
async function setDials(page: Page, group: string, pattern: string) {
  for (const [index, letter] of [...pattern].entries()) {
    await choice(page, `${group} ${index + 1}`, letter === 'T' ? 'True' : 'False').check();
  }
}

/** Everyone's marks are true, false, false. */
async function write(page: Page, name: string) {
  for (const number of [1, 2, 3]) await storyBox(page, number).fill(`Tale ${number} by ${name}`);
  await setDials(page, 'Mark for story', 'TFF');
  await button(page, 'Hand in my stories').click();
}

async function vote(page: Page, pattern: string, bets = '') {
  await setDials(page, 'Vote on story', pattern);
  for (const [index, bet] of [...bets].entries()) await choice(page, `Bet on story ${index + 1}`, bet).check();
  await button(page, 'Lock in my votes').click();
}

/** A reveal also closes by itself, which on a slow machine may come first. */
async function leaveReveal(page: Page) {
  await expect(async () => {
    if (await reveal(page).isVisible()) await button(page, /Skip|Continue|See the results/).click({ timeout: 1000 });
    await expect(reveal(page)).toBeHidden({ timeout: 500 });
  }).toPass();
}

async function closeReveal(pages: Page[]) {
  await Promise.all(pages.map((page) => expect(reveal(page)).toBeVisible()));
  await Promise.all(pages.map(leaveReveal));
}

/** A table of one round without clocks, in which the host tells first. */
async function seat(newVisitor: NewVisitor, names: string[], rules: Record<string, string>, baseURL?: string) {
  const pages: Page[] = [];
  for (let count = 0; count < names.length; count++) pages.push(await newVisitor(baseURL ? { baseURL } : {}));
  const [host, ...guests] = pages;
  const code = await hostTable(host, names[0], TITLE);
  for (const [index, guest] of guests.entries()) await followLink(guest, code, names[index + 1]);
  await changeRules(host, { Rounds: '1', 'Time to write': 'No clock', 'Time to vote': 'No clock', ...rules });
  await button(host, 'Change the rules').click();
  await host.getByLabel('Who tells first').selectOption('0');
  await expect(host.getByLabel('Who tells first')).toHaveValue('0');
  await button(host, 'Done').click();
  await startGame(host, ...guests);
  return { pages, code };
}

test('four browsers play an advanced game to the podium, over plain HTTP', async ({ newVisitor, server }) => {
  test.slow();
  const names = ['Ana', 'Ben', 'Cy', 'Dee'];
  const { pages } = await seat(newVisitor, names, { Scoring: 'Advanced' }, server.lanUrl);
  const [ana, ben, cy, dee] = pages;

  await test.step('a draft outlives a reload, and a swapped topic', async () => {
    await storyBox(ben, 1).fill(AWKWARD);
    await storyBox(ben, 2).fill('For the old topic');
    await setDials(ben, 'Mark for story', 'TF');
    await ben.reload();
    await expect(storyBox(ben, 1)).toHaveValue(AWKWARD);
    await expect(choice(ben, 'Mark for story 1', 'True')).toBeChecked();
    await button(ana, 'Swap topic 2').click();
    await expect(ben.getByText('The host swapped this topic')).toBeVisible();
    await expect(storyBox(ben, 2)).toHaveValue('For the old topic');
    await button(ben, 'Hand in my stories').click();
    await expect(ben.getByRole('main').getByRole('alert')).toHaveText('Mark story 2 true or false.');
    await expectAccessible(ben);
  });

  await write(ana, 'Ana');
  await expect(heading(ana, 'Your stories are in')).toBeVisible();
  await expectAccessible(ana);
  for (const index of [1, 2, 3]) await write(pages[index], names[index]);

  await test.step('a story is revised while another is told, and a half-made ballot keeps', async () => {
    await setDials(ben, 'Vote on story', 'T');
    await expect(storyBox(ben, 1)).toBeHidden();
    await button(ben, 'Revise my stories').click();
    await storyBox(ben, 1).fill(AWKWARD);
    await button(ben, 'Save changes').click();
    await expect(choice(ben, 'Vote on story 1', 'True')).toBeChecked();
    await expectAccessible(ben);
  });

  await test.step('the first turn is scored as the rules say', async () => {
    await vote(ben, 'TFT', '432');
    await vote(cy, 'TFF', '444');
    await expect(ana.getByText(/Waiting for .?Dee/)).toBeVisible();
    await expectAccessible(ana);
    await expectAccessible(cy);
    await vote(dee, 'FFF', '244');
    await expect(dee.getByRole('dialog', { name: 'This ballot scores nothing' })).toBeVisible();
    await expectAccessible(dee);
    await button(dee, 'Vote anyway').click();
    await closeReveal(pages);
    await button(ben, 'Last reveal').click();
    await expect(reveal(ben)).toContainText('You: −2 for wrong bets, +7 for right votes.');
    await expect(reveal(ben).getByRole('row')).toContainText([/Player/, /Ana.*now 7 /, /now 8 /, /now 16 /, /now 1 /]);
    await expectAccessible(ben);
    await leaveReveal(ben);
  });

  await test.step('markup in a story stays text', async () => {
    await expect(cy.getByText(AWKWARD, { exact: true })).toBeVisible();
    await expect(cy.getByRole('main').locator('img, b')).toHaveCount(0);
  });

  for (const teller of [ben, cy, dee]) {
    for (const page of pages) if (page !== teller) await vote(page, 'TFF');
    await closeReveal(pages);
  }
  await expect(heading(cy, 'You win!')).toBeVisible();
  await expect(ana.getByRole('region', { name: 'Standings' }).getByRole('listitem')).toContainText([
    /Cy24 chips/,
    /Ana \(you\)19 chips/,
    /Ben16 chips/,
    /Dee9 chips/,
  ]);
  await expectAccessible(ana);
});

test('three tell aloud before a spectator, and a vote breaks their tie', async ({ newVisitor }) => {
  test.slow();
  const { pages, code } = await seat(newVisitor, ['Ana', 'Ben', 'Cy'], { Stories: 'Told aloud' });
  const [ana, ben, cy] = pages;
  const watcher = await newVisitor({ viewport: DESKTOP });
  let received = '';
  watcher.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload)));
  await followLink(watcher, code, 'Wil');
  await expect(heading(watcher, 'Everyone is writing')).toBeVisible();
  await expectAccessible(watcher);

  await ana.getByRole('textbox', { name: 'Note 1' }).fill('Private goose');
  for (const page of pages) {
    await setDials(page, 'Mark for story', 'TFF');
    await button(page, 'Hand in my stories').click();
  }
  await expect(heading(ben, /Listen to .?Ana/)).toBeVisible();
  await expect(ana.getByText('Private goose')).toBeVisible();
  await expectAccessible(ana);
  await expectAccessible(ben);
  for (const teller of pages) {
    await button(teller, 'Open the vote').click();
    for (const page of pages) if (page !== teller) await vote(page, 'TFF');
    await closeReveal(pages);
  }

  await expect(choice(ana, 'Tied players', '')).toHaveCount(2);
  await expectAccessible(ana);
  for (const [page, name] of [
    [ana, 'Ben'],
    [ben, 'Cy'],
    [cy, 'Ben'],
  ] as const) {
    await choice(page, 'Tied players', name).check();
    await button(page, 'Cast my vote').click();
  }
  await expect(heading(watcher, 'Ben wins')).toBeVisible();
  await expect(watcher.getByText('2 fun votes')).toBeVisible();
  await expectAccessible(watcher);
  expect(received).toContain('"finished"');
  expect(received).not.toContain('Private goose');
});

test('when the writing clock runs out, a writer keeps their place and can still hand in', async ({ newVisitor }) => {
  const [ana, ben] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(ana, 'Ana', TITLE);
  await followLink(ben, code, 'Ben');
  const { send: command } = await asPlayer(ana, code);
  await command({ type: 'ChangeOptions', options: { firstStoryteller: 0, writeSeconds: 15, turnSeconds: 0 } });
  await startGame(ana, ben);
  const stories = [true, false, false].map((truth) => ({ text: 'Quickly written', truth }));
  await command({ type: 'TellStories', round: 1, stories });
  await storyBox(ben, 1).fill('Half a sen');

  await expect(button(ben, 'Go and vote')).toBeVisible({ timeout: 30_000 });
  await expect(storyBox(ben, 1)).toBeFocused();
  await expectAccessible(ben);
  await button(ben, 'Go and vote').click();
  await expectAccessible(ben);
  await button(ben, 'Finish them').click();
  await expect(storyBox(ben, 1)).toHaveValue('Half a sen');
  await write(ben, 'Ben');
  await vote(ben, 'TFF');
  await closeReveal([ana, ben]);
  await expect(ana.getByText('Tale 1 by Ben')).toBeVisible();
});

test(
  'against bots, a keyboard is enough, and a reveal unfolds and can be skipped',
  { tag: '@quick' },
  async ({ newVisitor }) => {
    const page = await newVisitor({ reducedMotion: 'no-preference' });
    await hostTable(page, 'Ana', TITLE);
    await button(page, /Practice bot/).click();
    await changeRules(page, { Rounds: '1' });
    await button(page, 'Change the rules').click();
    await page.getByLabel('Who tells first').selectOption('0');
    await button(page, 'Done').click();
    await startGame(page);
    await expect(page.getByText('Ready')).toBeVisible();

    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await storyBox(page, 1).focus();
    await press('a', 'Tab', 'Space', 'Tab', 'b', 'Tab', 'ArrowRight', 'Tab', 'c', 'Tab', 'Space', 'Tab', 'Enter');
    await closeReveal([page]);
    await expect(heading(page, /’s stories/)).toBeFocused();
    // The page's timers stop here, so that each step of the reveal waits for the test.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await press('Tab', 'Space', 'Tab', 'ArrowRight', 'Tab', 'Space', 'Tab', 'Enter');

    await expect(reveal(page)).toBeVisible();
    await expect(heading(page, 'The votes are in…')).toBeVisible();
    const stories = reveal(page).getByRole('listitem');
    await expect(stories.getByText(/^(True|False)$/)).toHaveCount(0);
    await page.clock.runFor(1800);
    await expect(stories.getByText(/^(True|False)$/)).toHaveCount(1);
    await expect(button(page, 'Skip')).toBeFocused();
    await press('Enter');
    await expect(stories.getByText(/^(True|False)$/)).toHaveCount(3);
    await press('Enter');
    await expect(heading(page, /You win|wins|draw/)).toBeVisible();
  },
);

test('a host previews a deck of their own, and plays it', async ({ newVisitor }) => {
  const [host, guest] = [await newVisitor(), await newVisitor()];
  await followLink(guest, await hostTable(host, 'Ana', TITLE), 'Ben');
  await expectAccessible(host);
  await button(host, 'Change the rules').click();
  await expectAccessible(host);
  await button(host, 'Bring your own').click();
  const sheet = host.getByRole('dialog', { name: 'Your own topics' });
  const upload = (name: string, buffer: Buffer) =>
    sheet.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

  await upload('topics.xlsx', Buffer.from('PK\x03\x04\x14\0'));
  await expect(sheet.getByRole('alert')).toContainText('Save it as CSV or plain text');
  await expectAccessible(host);
  await sheet.getByLabel('Paste your topics').fill('- One\n- Two');
  await button(host, 'Preview').click();
  await expect(sheet.getByRole('alert')).toContainText('too small: it has 2 topics');
  await button(host, 'Back').click();

  const topics = ['Grandma’s café', 'Lost, then found', '<i>Fish; chips</i>'];
  const csv = `\ufeffNo.;Topic\r\n1;${topics[0]}\r\n2;${topics[1]}\r\n;\r\n3;"${topics[2]}"\r\n4;lost, then found\r\n`;
  await upload('topics.csv', Buffer.from(csv, 'utf16le'));
  await expect(sheet.getByRole('list', { name: 'Topics' }).getByRole('listitem')).toContainText(topics);
  await expect(sheet).toContainText('Left out 1 repeat: line 6');
  await expect(sheet).toContainText('too few for 4 rounds');
  await expectAccessible(host);
  await expect(guest.getByText('The host’s own deck')).toBeHidden();

  await button(host, 'Use it for 1 round').click();
  await expect(guest.getByRole('definition').filter({ hasText: '3 topics.' })).toBeVisible();
  await button(host, 'Done').click();
  await startGame(host, guest);
  for (const topic of topics) await expect(heading(guest, topic)).toBeVisible();
});

test('the how-to-play page is accessible', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/how-to-play/?game=pants-on-fire');
  await expect(heading(page, 'Spot the lies')).toBeVisible();
  await expectAccessible(page);
});
