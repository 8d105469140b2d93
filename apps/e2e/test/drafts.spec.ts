import type { Page } from '@playwright/test';
import { callApi } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, test, type NewVisitor } from './support/visitors.js';

test.use({ settings: { BOT_DELAY_MS: '0' } });

const storyBox = (page: Page, number: number) => page.getByRole('textbox', { name: `Story ${number}` });
const dial = (page: Page, group: string, truth: boolean) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name: truth ? 'True' : 'False' });
const MARKS = [true, false, false];
const STORIES = MARKS.map((truth) => ({ text: 'A quick one', truth }));

/** A lobby that the page's player hosts, as a new guest. */
async function lobby(page: Page, game: string, options = {}) {
  await callApi(page, '/guests', { name: 'Ana' });
  const { code } = await callApi(page, '/games', { game, options });
  return { code, ...(await asPlayer(page, code)) };
}

/** Ana's page, with a clock that the test can move. Ben and Cy play through the API, and tell before her. */
async function anaTellsLast(newVisitor: NewVisitor) {
  const page = await newVisitor();
  const ana = await lobby(page, 'pants-on-fire', { rounds: 1 });
  const others = [];
  for (const name of ['Ben', 'Cy']) {
    const other = await newVisitor();
    await callApi(other, '/guests', { name });
    others.push(await asPlayer(other, ana.code));
    await others.at(-1).send({ type: 'JoinGame', code: ana.code });
  }
  await ana.send({ type: 'ChangeOptions', options: { firstStoryteller: 1 } });
  await ana.send({ type: 'StartGame' });
  await page.clock.install();
  await page.goto(`/table/?code=${ana.code}`);
  const nearlyRunOut = async () => page.clock.fastForward(Date.parse((await ana.view()).deadline) - Date.now() - 2000);
  return { page, ana, others, nearlyRunOut };
}

test('stories, a revision and a ballot outlast a reload, and go in before the clock', async ({ newVisitor }) => {
  const { page, ana, others, nearlyRunOut } = await anaTellsLast(newVisitor);
  const [ben, cy] = others;
  const ownTexts = async () => (await ana.view()).state.yourStories?.map(({ text }) => text);

  await test.step('a box grows with its story, without `field-sizing`', async () => {
    await storyBox(page, 1).fill('A line\n'.repeat(9));
    await expect(storyBox(page, 1)).toHaveCSS('field-sizing', 'fixed');
    expect(await storyBox(page, 1).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });

  await test.step('a complete draft is handed in', async () => {
    for (const [index, truth] of MARKS.entries()) {
      await storyBox(page, index + 1).fill(`Tale ${index + 1}`);
      await dial(page, `Mark for story ${index + 1}`, truth).check();
    }
    expect(await ownTexts()).toBeUndefined();
    await nearlyRunOut();
    await expect(page.getByText('Time was nearly up, so your stories were handed in.')).toBeVisible();
    expect(await ownTexts()).toEqual(['Tale 1', 'Tale 2', 'Tale 3']);
  });

  await test.step('going to vote saves a revision', async () => {
    await storyBox(page, 1).fill('Retold');
    const mixed = { text: 'BBC أجرت معي مقابلة في لندن\nI said no!', truth: true };
    await ben.send({ type: 'TellStories', round: 1, stories: STORIES.with(0, mixed) });
    await cy.send({ type: 'TellStories', round: 1, stories: STORIES });
    await button(page, 'Save and vote').click();
    await expect.poll(ownTexts).toEqual(['Retold', 'Tale 2', 'Tale 3']);
    await expect(page.getByText('BBC')).toHaveCSS('direction', 'rtl');
    await expect(page.getByText('I said no!')).toHaveCSS('direction', 'ltr');
  });

  await test.step('half a ballot outlasts a reload, and a whole one is cast by a device whose time is wrong', async () => {
    await dial(page, 'Vote on story 1', true).check();
    await page.reload();
    await expect(dial(page, 'Vote on story 1', true)).toBeChecked();
    for (const number of [2, 3]) await dial(page, `Vote on story ${number}`, false).check();
    await expect(button(page, 'Lock in my votes')).toBeVisible();
    expect((await ana.view()).state.yourBallot).toBeNull();
    await nearlyRunOut();
    await expect.poll(async () => (await ana.view()).state.yourBallot?.votes).toEqual(MARKS);
  });
});

test('a sheet says that it hides one’s turn, and a most-fun pick outlasts a reload and goes in', async ({
  newVisitor,
}) => {
  const { page, ana, others, nearlyRunOut } = await anaTellsLast(newVisitor);
  const players = [ana, ...others];
  const waiting = page.getByRole('dialog').getByText('The table is waiting for you');
  await button(page, 'Rules in force').click();
  await expect(waiting).toBeVisible();
  await ana.send({ type: 'TellStories', round: 1, stories: STORIES });
  await expect(waiting).toBeHidden();

  for (const player of others) await player.send({ type: 'TellStories', round: 1, stories: STORIES });
  for (const teller of [...others, ana]) {
    const { turn } = await ana.view();
    for (const player of players) if (player !== teller) await player.send({ type: 'CastVote', turn, votes: MARKS });
  }
  await page.reload();
  await page.getByRole('radio', { name: 'Cy' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Cy' })).toBeChecked();
  await nearlyRunOut();
  await expect.poll(async () => (await ana.view()).state.mostFun.yourVote).toBe(2);
});

test('a writer hears of the second clock, and of a round that passed without them', async ({ newVisitor }) => {
  const page = await newVisitor();
  const ana = await lobby(page, 'pants-on-fire', { writeSeconds: 2, rounds: 2 });
  const ben = await newVisitor();
  await callApi(ben, '/guests', { name: 'Ben' });
  await (await asPlayer(ben, ana.code)).send({ type: 'JoinGame', code: ana.code });
  await ana.send({ type: 'StartGame' });
  await ana.send({ type: 'PauseClock' });
  await page.goto(`/table/?code=${ana.code}`);
  await storyBox(page, 1).fill('Half a');
  await ana.send({ type: 'ResumeClock' });
  await expect(page.getByText('the clock has started again')).toBeVisible();
  await ana.send({ type: 'PauseClock' });
  await expect(storyBox(page, 1)).toHaveValue('Half a');
  await ana.send({ type: 'ResumeClock' });
  await expect(page.getByText('Round 1 ended before your draft was handed in.')).toBeVisible();
});

test('a penalty is saved when its sheet is dismissed', async ({ newVisitor }) => {
  const page = await newVisitor();
  const { code, view } = await lobby(page, 'liars-dice');
  await page.goto(`/table/?code=${code}`);
  const dismissals = { Sing: () => page.keyboard.press('Escape'), Dance: () => page.mouse.click(5, 5) };
  for (const [penalty, dismiss] of Object.entries(dismissals)) {
    await button(page, 'Change the rules').click();
    await page.getByLabel('Penalty for losing a round').fill(penalty);
    await dismiss();
    await expect.poll(async () => (await view()).options.penalty).toBe(penalty);
  }
});

test('a typed deck keeps for its host alone, who corrects how it was read, and edits it', async ({ newVisitor }) => {
  const page = await newVisitor();
  const { code } = await lobby(page, 'pants-on-fire');
  const pasted = page.getByLabel('Paste your topics');
  const openSheet = async (name: string) => {
    await button(page, 'Change the rules').click();
    await button(page, name).click();
  };
  const typed = 'Questions,Spare\nKites,Moths\nFloods,Trains\nDares,Bets';
  await page.goto(`/table/?code=${code}`);
  await openSheet('Bring your own');
  await pasted.fill(typed);
  await page.keyboard.press('Escape');
  await expect(page.getByText('kept here, but not yet in use')).toBeVisible();
  await page.reload();
  await openSheet('Bring your own');
  await expect(pasted).toHaveValue(typed);

  const found = page.getByRole('list', { name: 'Topics' }).getByRole('listitem');
  await button(page, 'Preview').click();
  await expect(found).toContainText(['Kites', 'Floods', 'Dares']);
  await page.getByLabel('Take the topics from').selectOption('2');
  await expect(found).toContainText(['Moths', 'Trains', 'Bets']);
  await button(page, 'Put back line 1').click();
  await button(page, 'Use it for 1 round').click();

  await button(page, 'Read and edit').click();
  const list = page.getByLabel('One topic on each line');
  await expect(list).toHaveValue('Moths\nTrains\nBets\nQuestions, Spare');
  await expectAccessible(page);
  await list.fill('Topics\nMoths\nTrains\nBets\nGeese\nSnow');
  await button(page, 'Use it for 2 rounds').click();
  await page.getByRole('group', { name: 'Rounds' }).getByRole('radio', { name: 'Usual' }).click();
  await expect(page.getByRole('dialog').getByText('it has 6 different topics, and 4 rounds need 12')).toBeVisible();

  await button(page, 'Add or replace').click();
  await pasted.fill('Not for the next person');
  await page.context().clearCookies();
  await page.goto(`/table/?code=${(await lobby(page, 'pants-on-fire')).code}`);
  await openSheet('Bring your own');
  await expect(pasted).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('next person');
});
