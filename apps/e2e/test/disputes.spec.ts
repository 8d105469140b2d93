import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { DESKTOP, expectAccessible } from './support/axe.js';
import { button, expect, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const STORIES = [
  ['I once got locked in a library overnight', 'I have shaken hands with an astronaut', 'I won a prize for marrows'],
  ['I learned to swim at thirty', 'My first car was an ice-cream van', 'I was an extra in a zombie film'],
  ['I have been stung by a jellyfish twice', 'I can name every bone in the foot', 'I slept through an earthquake'],
];
const tf = (pattern: string) => [...pattern].map((letter) => letter === 'T');

/** Every mark is TFF. Ana wins with 8 chips; Ben has 6, and took Ana's second story for true. */
async function playOneRound(players: Page[]): Promise<string> {
  const { id, code } = await callApi(players[0], '/games', {
    game: 'pants-on-fire',
    options: { rounds: 1, firstStoryteller: 0, turnSeconds: 0, writeSeconds: 0 },
  });
  const send = (seat: number, command: object) =>
    callApi(players[seat], `/games/${id}/commands`, { id: randomUUID(), ...command });
  for (const seat of [1, 2]) await send(seat, { type: 'JoinGame', code });
  let view = await send(0, { type: 'StartGame' });
  for (const [seat, texts] of STORIES.entries()) {
    const stories = texts.map((text, story) => ({ text, truth: story === 0 }));
    view = await send(seat, { type: 'TellStories', round: 1, stories });
  }
  const ballots = [
    [1, 'TTF'],
    [2, 'FTT'],
    [0, 'TFF'],
    [2, 'TFT'],
    [0, 'TFF'],
    [1, 'TFF'],
  ] as const;
  for (const [seat, votes] of ballots) view = await send(seat, { type: 'CastVote', turn: view.turn, votes: tf(votes) });
  expect(view.state.chips).toEqual([8, 6, 2]);
  return id;
}

test('a player disputes, a moderator replays and corrects a mark, and the player sees the new result', async ({
  newVisitor,
}) => {
  test.slow();
  const [ana, ben, cleo] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const [moderator, admin] = [await newVisitor({ viewport: DESKTOP }), await newVisitor()];
  await callApi(ana, '/guests', { name: 'Ana' });
  await callApi(ben, '/guests', { name: 'Ben' });
  await callApi(cleo, '/guests', { name: 'Cleo' });
  await enterAs(admin, 'admin');
  await callApi(admin, '/admin/accounts', { username: 'mia', name: 'Mia', password: PASSWORD, role: 'moderator' });
  await enterAs(moderator, 'mia');
  const gameId = await playOneRound([ana, ben, cleo]);

  await test.step('the dispute arrives in the open queue', async () => {
    await moderator.goto('/admin/cases/');
    await expect(moderator.getByText('No case is waiting')).toBeVisible();
    await ana.goto(`/table/?id=${gameId}`);
    await expect(ana.getByRole('heading', { name: 'You win!' })).toBeVisible();
    await ben.goto(`/table/?id=${gameId}`);
    await expect(ben.getByRole('heading', { name: 'Ana wins' })).toBeVisible();
    await button(ben, 'Dispute a round').click();
    await ben.getByLabel('What went wrong?').fill('Ana did meet an astronaut. She marked it false by mistake.');
    await expectAccessible(ben);
    await button(ben, 'Send the dispute').click();
    await button(ben, 'Done').click();
    await expect(moderator.getByRole('list', { name: 'Cases' })).toContainText('Ana did meet an astronaut');
    await expectAccessible(moderator);
  });

  await test.step('another player replies', async () => {
    await expect(ana.getByRole('region', { name: 'Disputes' })).toContainText('Round 1 is disputed');
    await ana.getByRole('link', { name: 'Your cases' }).click();
    await ana.getByRole('link', { name: /Round 1/ }).click();
    await ana.getByLabel('Your reply').fill('It is true, my thumb slipped.');
    await button(ana, 'Send the reply').click();
    await expect(ana.getByRole('list', { name: 'The case so far' })).toContainText('my thumb slipped');
    await button(ana, 'Report Ben').click();
    await ana.getByRole('radio', { name: 'Something else' }).check();
    await button(ana, 'Send the report').click();
    await expect(moderator.getByRole('link', { name: /^Reports/ })).toContainText('1 waiting');
  });

  await test.step('the moderator replays the round, previews a correction and confirms it', async () => {
    await moderator.getByRole('link', { name: /Round 1/ }).click();
    await expect(moderator.getByText('my thumb slipped')).toBeVisible();
    await expect(moderator.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /^Round 1/);
    await expect(moderator.getByRole('region', { name: 'This step' })).toContainText('StoriesRevealed');
    await button(moderator, 'Hide what Ben wrote').click();
    await button(moderator, 'Hide it').click();
    await expect(ben.getByRole('dialog', { name: 'Something you wrote was hidden' })).toContainText('astronaut');
    await button(moderator, /show what Ben wrote/).click();
    await expect(ben.getByRole('dialog')).toBeHidden();
    await button(moderator, 'Claim').click();
    await expect(button(moderator, 'Release')).toBeVisible();
    const bench = moderator.getByRole('region', { name: 'Ruling', exact: true });
    await bench.getByRole('radio', { name: 'Correct several players' }).check();
    await bench.getByRole('radio', { checked: false, name: 'True' }).first().click();
    await bench.getByRole('radio', { checked: false, name: 'True' }).last().click();
    await expect(bench.getByRole('region', { name: 'Preview' })).toContainText(/Ana’s marks.*Cleo’s marks/);
    await bench.getByRole('radio', { name: 'Correct a mark' }).check();
    await bench.getByRole('radio', { name: 'Ana' }).check();
    await bench.getByRole('group', { name: STORIES[0][1] }).getByRole('radio', { name: 'True' }).check();
    await expect(bench.getByRole('row', { name: /Ben/ })).toHaveText(/6 becomes 8.*2nd becomes 1st/);
    await bench.getByLabel('Note').fill('Ana agrees that the story is true.');
    await expectAccessible(moderator);
    await expect(ben.getByRole('heading', { name: 'Ana wins' })).toBeVisible();
    await button(moderator, 'Confirm the ruling').click();
    await expect(bench.getByRole('link', { name: 'Back to the queue' })).toBeVisible();
    await button(moderator, 'Audit').click();
    await expect(moderator.getByRole('heading', { name: /All \d+ events agree/ })).toBeVisible();
  });

  await test.step('the table shows the new result without a reload', async () => {
    await expect(ben.getByRole('heading', { name: 'You and Ana share the win' })).toBeVisible();
    await expect(ben.getByRole('region', { name: 'Disputes' })).toContainText('story 2 is true');
    await expectAccessible(ben);
    await expect(ana.getByText('Ana agrees that the story is true.')).toBeVisible();
    await expect(ana.getByRole('main')).not.toContainText('Mia');
    await expectAccessible(ana);
  });

  await test.step('with its only round ruled on, the game offers no new dispute', async () => {
    await expect(button(ben, 'Dispute a round')).toBeHidden();
    await cleo.goto('/player/');
    await expect(cleo.getByRole('link', { name: 'Replay' })).toBeVisible();
    await expect(button(cleo, 'Dispute a round')).toBeHidden();
  });

  await test.step('an appeal goes to someone else, who reverses the ruling', async () => {
    await button(ana, 'Appeal').click();
    await ana.getByLabel('Why is the ruling wrong?').fill('On second thoughts, he was only a pilot.');
    await button(ana, 'Send the appeal').click();
    await expect(moderator.getByText('another member of staff must decide it')).toBeVisible();
    await admin.goto(moderator.url());
    await admin.getByRole('radio', { name: 'Reverse' }).check();
    await expect(admin.getByRole('region', { name: 'Preview' })).toContainText('Round 1 stands');
    await admin.getByLabel('Note').fill('A pilot is not an astronaut.');
    await button(admin, 'Confirm the ruling').click();
    await expect(ana.getByText('On appeal: reversed')).toBeVisible();
    await expect(admin.getByText('Shown as played.')).toHaveText(/On appeal.*Round 1 stands/);
    await expect(ben.getByRole('heading', { name: 'Ana wins' })).toBeVisible();
  });
});

test('a live game is disputed from its menu and voided, and a stuck one is ended', async ({ newVisitor }) => {
  const [host, admin] = [await newVisitor(), await newVisitor({ viewport: DESKTOP, timezoneId: 'Asia/Kolkata' })];
  await callApi(host, '/guests', { name: 'Dara' });
  await enterAs(admin, 'admin');
  const openTable = async () => {
    const { id } = await callApi(host, '/games', { game: 'liars-dice', options: { turnSeconds: 0 } });
    for (const type of ['AddBot', 'StartGame'])
      await callApi(host, `/games/${id}/commands`, { id: randomUUID(), type });
    await host.goto(`/table/?id=${id}`);
    return id;
  };

  const voidedId = await openTable();
  await button(host, 'Table menu').click();
  await button(host, 'Dispute a round').click();
  await button(host, 'Send the dispute').click();
  await expect(host.getByText('Please write a few words first.')).toBeVisible();
  await host.getByLabel('What went wrong?').fill('Someone saw my dice.');
  await button(host, 'Send the dispute').click();
  await button(host, 'Done').click();
  await expect(host.getByText('Round 1 is disputed')).toBeVisible();
  await admin.goto('/admin/cases/');
  await admin.getByRole('link', { name: /Someone saw my dice/ }).click();
  await admin.getByRole('radio', { name: 'Void the game' }).check();
  await expect(admin.getByRole('region', { name: 'Preview' })).toContainText('This ends it');
  await admin.getByLabel('Note').fill('The dice were in plain sight.');
  await button(admin, 'Confirm the ruling').click();
  await expect(host.getByRole('heading', { name: 'This game is void' })).toBeVisible();
  await expectAccessible(host);
  await host.goto(`/screen/?id=${voidedId}`);
  await expect(host.getByRole('heading', { name: 'This game is void' })).toBeVisible();

  await admin.goto(`/admin/replay/?id=${await openTable()}`);
  await expect(admin.getByText(/Waiting for .* since/)).toBeVisible();
  const time = admin.getByRole('region', { name: 'This step' }).locator('time');
  const inKolkata = new Date(Date.parse((await time.getAttribute('datetime'))!) + 5.5 * 3_600_000);
  await expect(time).toContainText(`${inKolkata.toISOString().slice(11, 23)} GMT+5:30`);
  await button(admin, 'End this game').click();
  await button(admin, 'End it').click();
  await expect(host.getByText('A moderator ended this game')).toBeVisible();
  await expect(button(host, 'Report something')).toBeVisible();
  await host.getByRole('link', { name: 'Watch the replay' }).click();
  await expect(button(host, 'Copy link')).toBeVisible();

  await host.goto(`/case/?id=${randomUUID()}`);
  await expect(host.getByRole('heading', { name: 'No such case' })).toBeVisible();
});

test('staff open a case and disqualify two, and nothing typed meanwhile is lost', async ({ newVisitor }) => {
  const [eve, fay, gus] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const [admin, colleague] = [await newVisitor({ viewport: DESKTOP }), await newVisitor()];
  for (const [name, page] of Object.entries({ Eve: eve, Fay: fay, Gus: gus })) await callApi(page, '/guests', { name });
  await enterAs(admin, 'admin');
  await callApi(admin, '/admin/accounts', { username: 'noa', name: 'Noa', password: PASSWORD, role: 'moderator' });
  await enterAs(colleague, 'noa');

  await admin.goto(`/admin/replay/?id=${await playOneRound([eve, fay, gus])}`);
  await button(admin, 'Open a case').click();
  await admin.getByLabel('Your reason, or a question').fill('Did you two share a screen?');
  await admin.keyboard.press('Escape');
  await button(admin, 'Open a case').click();
  await button(admin, 'Open the case').click();
  await expect(admin.getByRole('heading', { name: /The whole game/ })).toBeVisible();
  const caseId = new URL(admin.url()).searchParams.get('id');

  await eve.goto(`/case/?id=${caseId}`);
  await expect(eve.getByRole('list', { name: 'The case so far' })).toContainText(/The moderator asks.*share a screen/);
  await eve.getByLabel('Your reply').fill('We sat back to back.');

  for (const name of ['Disqualify', 'Eve', 'Fay']) await admin.getByLabel(name, { exact: true }).check();
  await admin.getByLabel('Note').fill('They had one screen.');
  await callApi(colleague, `/admin/disputes/${caseId}/claim`, {});
  await expect(admin.getByRole('region', { name: 'Not sent' })).toContainText('They had one screen.');
  await button(admin, 'Take over').click();
  await expect(admin.getByRole('region', { name: 'Preview' })).toContainText('Eve and Fay are disqualified');
  await button(admin, 'Confirm the ruling').click();

  await expect(eve.getByRole('list', { name: 'The case so far' })).toContainText('They had one screen.');
  await expect(eve.getByRole('region', { name: 'Not sent' })).toContainText('We sat back to back.');
  await button(eve, 'Appeal').click();
  await expect(eve.getByLabel('Why is the ruling wrong?')).toHaveValue('We sat back to back.');
});
