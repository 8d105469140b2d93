import { readFileSync } from 'node:fs';
import { BluffhouseClient } from '@bluffhouse/client';
import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { enterAs } from './support/api.js';
import { DESKTOP, expectAccessible, PHONE } from './support/axe.js';
import { button, expect, test, type NewVisitor } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD, BOT_DELAY_MS: '0' } });

async function signedIn(newVisitor: NewVisitor, username: string): Promise<Page> {
  const page = await newVisitor({ viewport: DESKTOP });
  await enterAs(page, username);
  return page;
}

async function seatedTable(baseUrl: string, game: any, options: any, names: string[]) {
  const players = names.map(() => new BluffhouseClient({ baseUrl }));
  const accounts = names.map((name) => ({ username: `${name}-${game}`, password: PASSWORD }));
  for (const [seat, name] of names.entries()) await players[seat].account.signUp({ ...accounts[seat], name });
  const { id, code } = await players[0].games.create(game, options);
  const send = (seat: number, command: any): Promise<any> => players[seat].games.send(id, command);
  for (let seat = 1; seat < names.length; seat++) await send(seat, { type: 'JoinGame', code });
  return { id, code: code!, players, accounts, send, view: await send(0, { type: 'StartGame' }) };
}

const step = (page: Page) => page.getByRole('region', { name: 'This step' });
const downloadLink = (page: Page) => page.getByRole('link', { name: 'Download' });
const position = (page: Page) => page.getByRole('slider', { name: 'Position' });

test('a moderator finds a game, sees that a click came late, and proves the record honest', async ({
  newVisitor,
  server,
}) => {
  const names = ['Ada', 'Bashir', 'Chloe', 'Dmitri'];
  const table = await seatedTable(server.url, 'liars-dice', { turnSeconds: 4, roundLimit: 6, wildOnes: true }, names);
  const { id, players, send } = table;
  let { view } = table;
  const bid = (quantity: number) => send(view.state.toAct, { type: 'PlaceBid', turn: view.turn, quantity, face: 4 });
  for (const quantity of [3, 5, 7]) view = await bid(quantity);
  const slow = view.state.toAct;
  await expect.poll(async () => (await players[0].games.get(id)).round).toBe(2);
  await expect(bid(8)).rejects.toMatchObject({ code: 'stale-turn' });
  await players[slow].company.say(id, { text: 'I clicked in time!' });
  view = await players[0].games.get(id);
  while (view.status === 'playing') {
    const { toAct, bid: standing } = view.state;
    view = await (standing?.quantity > 5
      ? send(toAct, { type: 'CallBluff', turn: view.turn })
      : bid((standing?.quantity ?? 2) + 1));
  }

  const stranger = await newVisitor();
  await stranger.goto('/admin/');
  await expect(stranger.getByRole('heading', { name: 'Staff only' })).toBeVisible();

  const page = await signedIn(newVisitor, 'admin');
  await page.goto('/admin/');
  await expect(page.getByText('Nobody is playing just now.')).toBeVisible();
  await page.getByLabel('Find a game').fill('bash');
  await button(page, 'Search').click();
  await expect(page.getByRole('link', { name: table.code })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: table.code }).click();

  await expect(step(page)).toContainText('20 dice are rolled for round 1');
  const faces = page.getByRole('region', { name: 'The table' }).getByRole('img', { name: /^[1-6]$/ });
  await expect(faces).toHaveCount(20);
  for (let times = 0; times < 3; times++) await page.keyboard.press('ArrowRight');
  await expect(step(page)).toContainText(/bids seven 4s.*% chance of at least seven 4s, holding/);
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(step(page)).toContainText(`Time runs out for ${names[slow]}.`);
  await expect(step(page)).toContainText(/“place bid” is refused: the table had moved on.*after the deadline/);

  await page.setViewportSize(PHONE);
  for (const name of names) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(DESKTOP);
  await button(page, names[slow]).click();
  await expect(page.getByRole('region', { name: 'Your dice' }).getByRole('img')).toHaveCount(5);
  await expect(faces).toHaveCount(0);
  await expect(page).toHaveURL(new RegExp(`at=${await position(page).inputValue()}&as=${slow}$`));
  await page.reload();
  await expect(step(page)).toContainText('Time runs out');
  await expect(button(page, names[slow])).toHaveAttribute('aria-pressed', 'true');
  await page.getByText('Raw event: ClockExpired').click();
  await expect(page.getByRole('group', { name: 'Raw event' })).toContainText('"command": "ExpireClock"');
  await expectAccessible(page);

  await position(page).press('Space');
  await expect(page.getByRole('region', { name: 'Showdown' })).toBeVisible();
  await position(page).press('Space');
  await button(page, 'Audit').click();
  await expect(page.getByRole('heading', { name: `All ${view.revision + 1} events agree` })).toBeVisible();
  await expectAccessible(page);
  // The server's own tests change a stored game. Here only the drawing of what they find is at stake.
  await page.route('**/audit', async (route) => {
    const rolled = (hand: number[]) => ({
      type: 'DiceRolled',
      data: { round: 1, hands: [[2, 2, 5], hand] },
      metadata: {},
    });
    const difference = { revision: 6, expected: rolled([1, 3, 4]), recorded: rolled([4, 4, 4]), refusal: null };
    const honest = await (await route.fetch()).json();
    await route.fulfill({ json: { ...honest, verdict: 'differs', draws: { agrees: false, checked: 0 }, difference } });
  });
  await button(page, 'Audit again').click();
  await expect(page.getByRole('group', { name: 'Recorded' }).getByRole('mark')).toHaveText(['[4,4,4]']);
  await button(page, 'Go to that step').click();
  await expect(position(page)).toHaveValue('6');
  await expectAccessible(page);
  await position(page).press('Shift+ArrowRight');
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText('I clicked in time!');
  await position(page).fill(String(view.revision));
  await expect(step(page)).toContainText('The game is over');
});

test('untold stories stay sealed while a game is live, and a ruling is shown beside what was played', async ({
  newVisitor,
  server,
}) => {
  const tales = [
    ['I once slept in a lighthouse.', 'I have never eaten an egg.', 'I was an extra in a zombie film.'],
    ['A goat ate my passport.', 'I can juggle five oranges.', 'I got lost in my own school.'],
    ['I sang at a stranger’s wedding.', 'I own forty umbrellas.', 'I cycled to Portugal.'],
  ];
  const options = { rounds: 1, firstStoryteller: 0, scoring: 'advanced' };
  const { id, send, accounts, players } = await seatedTable(server.url, 'pants-on-fire', options, [
    'Edith',
    'Farid',
    'Greta',
  ]);
  let view: any;
  for (const [seat, texts] of tales.entries()) {
    view = await send(seat, {
      type: 'TellStories',
      round: 1,
      stories: texts.map((text, at) => ({ text, truth: at === 0 })),
    });
  }
  const voteAll = async () => {
    const { turn, waitingFor } = view;
    for (const seat of waitingFor)
      view = await send(seat, { type: 'CastVote', turn, votes: [true, false, seat === 1], bets: [seat + 1, 1, 2] });
  };
  await voteAll();

  const page = await signedIn(newVisitor, 'admin');
  await page.goto('/admin/');
  await page.getByRole('link', { name: 'Pants on Fire!' }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Pants on Fire!' }).click();
  await expect(page.getByText('This game is live')).toBeVisible();
  await expect(downloadLink(page)).toHaveCount(0);
  await position(page).press('End');
  await expect(step(page)).toContainText("Edith's stories were true, false, false.");
  await button(page, 'Step back').click();
  await expect(page.getByText('sealed while the game is live')).toHaveCount(2);
  await expect(page.getByText(tales[2][0])).toHaveCount(0);
  await expectAccessible(page);

  while (view.status === 'playing') await voteAll();
  const dispute = await players[1].disputes.open(id, 1, 'She told us she hates eggs.');
  const data = { outcome: 'correct-mark', seat: 0, marks: [true, true, false], note: 'Edith agrees.' };
  await page.request.post(`/api/v1/admin/disputes/${dispute.id}/ruling`, { data });
  await button(page, 'Catch up').click();
  await expect(page.getByText(tales[2][0])).toBeVisible();
  await button(page, 'Step forward').click();
  await expectAccessible(page);
  await button(page, 'As ruled').click();
  await expect(step(page)).toContainText('A moderator rules');
  await expectAccessible(page);

  const own = await signedIn(newVisitor, accounts[1].username);
  // Another player's seat in the link gives way to one's own, which the link to pass on leaves out.
  await own.goto(`/replay/?id=${id}&at=8&as=2`);
  await expect(own.getByText(tales[1][0])).toBeVisible();
  await expect(own).toHaveURL(/&at=8$/);
  await expect(own.getByText(tales[2][0])).toHaveCount(0);
  await expect(button(own, 'Audit')).toHaveCount(0);
  await expect(downloadLink(own)).toHaveCount(0);
  await expect(players[1].replays.ownFile(id)).rejects.toMatchObject({ code: 'secrets-kept' });
  await expectAccessible(own);
  await own.goto('/admin/games/');
  await expect(own.getByRole('heading', { name: 'You are not on the staff' })).toBeVisible();
  await own.goto(`/replay/?id=${dispute.id}`);
  await expect(own.getByText('There is no such game.')).toBeVisible();
  await expectAccessible(own);
});

test('a player and the staff download an ended game, from its replay and with the client', async ({
  newVisitor,
  server,
}) => {
  const table = await seatedTable(server.url, 'liars-dice', { roundLimit: 1 }, ['Hana', 'Ivo']);
  const { id, players, accounts, send } = table;
  const bid = await send(table.view.state.toAct, { type: 'PlaceBid', turn: table.view.turn, quantity: 1, face: 4 });
  const { revision } = await send(bid.state.toAct, { type: 'CallBluff', turn: bid.turn });
  const file = await players[0].replays.ownFile(id);
  expect(file).toMatchObject({ format: 'bluffhouse-game', gameId: id, events: { length: revision + 1 } });
  await expect(players[0].replays.file(id)).rejects.toMatchObject({ status: 403 });
  const staff = new BluffhouseClient({ baseUrl: server.url });
  await staff.account.signIn({ username: 'admin', password: PASSWORD });
  expect(await staff.replays.file(id)).toEqual(file);

  for (const [username, path] of [
    [accounts[0].username, '/replay/'],
    ['admin', '/admin/replay/'],
  ]) {
    const page = await signedIn(newVisitor, username);
    await page.goto(`${path}?id=${id}`);
    const [download] = await Promise.all([page.waitForEvent('download'), downloadLink(page).click()]);
    expect(download.suggestedFilename()).toBe(`bluffhouse-game-${id}.json`);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(file);

    await page.route('**/file?*', (route) =>
      route.fulfill({ status: 429, json: { status: 429, detail: 'Not so fast.' } }),
    );
    await downloadLink(page).click();
    await expect(page.getByText('Not so fast.')).toBeVisible();
  }
});
