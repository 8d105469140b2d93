import { PASSWORD } from './support/accounts.js';
import { callApi } from './support/api.js';
import { DESKTOP, expectAccessible } from './support/axe.js';
import { asPlayer, button, expect, test } from './support/visitors.js';

const heading = (page, name) => page.getByRole('heading', { name });
const seatsOf = (page) => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');

/** A guest who is only driven through the API. */
async function absentGuest({ playwright, baseURL }, name: string) {
  const guest = { request: await playwright.request.newContext({ baseURL }) };
  return { ...guest, ...(await callApi(guest, '/guests', { name })) };
}

async function named(newVisitor, name: string) {
  const page = await newVisitor();
  await callApi(page, '/guests', { name });
  return page;
}

async function tableOf([host, ...others], request = {}) {
  const options = { roundLimit: 1, turnSeconds: 0, doubles: true };
  const { id, code } = await callApi(host, '/games', { game: 'liars-dice', options, ...request });
  const players = await Promise.all([host, ...others].map((each) => asPlayer(each, code)));
  for (const player of players.slice(1)) await player.send({ type: 'JoinGame', code });
  return { id, code, players, link: `/table/?code=${code}` };
}

/** Seat 1 bids more than any roll can meet, and seat 0 calls. */
async function hostWins([host, other]) {
  const move = async (player, command) => player.send({ ...command, turn: (await player.view()).turn });
  if ((await host.view()).state.toAct === 0) await move(host, { type: 'PlaceBid', quantity: 1, face: 2 });
  await move(other, { type: 'PlaceBid', quantity: 20, face: 6 });
  await move(host, { type: 'CallBluff' });
}

test('a latecomer is seated in the rematch, and the results outlast a reload and Back', async ({
  newVisitor,
  playwright,
  baseURL,
}) => {
  const [ann, cy] = [await named(newVisitor, 'Ann'), await named(newVisitor, 'Cy')];
  const { players, link } = await tableOf([ann, await absentGuest({ playwright, baseURL }, 'Bo')]);
  await players[0].send({ type: 'StartGame' });
  await Promise.all([ann, cy].map((page) => page.goto(link)));
  await expect(cy.getByText('This game has begun.')).toBeVisible();
  await button(cy, 'Ask for a seat').click();
  await expect(button(cy, 'Never mind')).toBeVisible();

  await hostWins(players);
  await expect(heading(ann, 'You win!')).toBeVisible();
  await expect(ann.getByRole('main').getByText('Cy would like a seat in the next game.')).toBeVisible();
  await cy.getByRole('link', { name: 'Check these dice' }).click();
  await button(ann, /^Chat/).click();
  await ann.getByLabel('Message').fill('One mo');
  await ann.keyboard.press('Escape');
  await button(ann, 'Rematch').click();
  await cy.getByRole('link', { name: 'Back to the results' }).click();
  await expect(seatsOf(cy)).toHaveText([/Ann/, /Cy.*You/]);
  await button(ann, /^Chat/).click();
  await expect(ann.getByLabel('Message')).toHaveValue('One mo');
  await ann.keyboard.press('Escape');
  await expect(ann.getByText('Bo has not sat down yet.')).toBeVisible();
  await expect(ann.getByRole('list', { name: 'Not here yet' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(ann);

  await ann.goBack();
  await expect(heading(ann, 'You win!')).toBeVisible();
  await ann.reload();
  await button(ann, 'Back to the rematch').click();
  await expect(button(ann, 'Start without them')).toBeVisible();
  await cy.getByRole('link', { name: 'Last game’s results' }).click();
  await expect(heading(cy, 'Ann wins')).toBeVisible();
});

test('a rematch that closes is offered no more, and the big screen goes back to the results', async ({
  newVisitor,
  playwright,
  baseURL,
}) => {
  const [ann, bo] = [await absentGuest({ playwright, baseURL }, 'Ann'), await named(newVisitor, 'Bo')];
  const { id, code, players, link } = await tableOf([ann, bo]);
  await players[0].send({ type: 'StartGame' });
  await bo.goto(link);
  await expect(button(bo, 'Table menu')).toBeVisible();
  // He is elsewhere when the game ends, and still comes back to its results.
  await bo.goto('/privacy/');
  await hostWins(players);
  await callApi(ann, `/games/${id}/rematch`, {});
  const screen = await newVisitor({ viewport: DESKTOP });
  await Promise.all([screen.goto(`/screen/?code=${code}`), bo.goBack()]);
  await expect(screen.getByRole('list', { name: 'Seats' })).toBeVisible();
  await expect(screen.getByText('Waiting for Bo')).toBeVisible();
  await expect(button(bo, 'Join the rematch')).toBeVisible();

  await (await asPlayer(ann, code)).send({ type: 'LeaveGame' });
  await expect(heading(screen, 'Ann wins')).toBeVisible();
  await button(bo, 'Switch to Pants on Fire!').click();
  await button(bo, /^Add .* bot$/)
    .first()
    .click();
  await button(bo, 'Start without them').click();
  await expect(heading(screen, /Pants on Fire!.*Round 1/)).toBeVisible();
});

test('an invitation seats a named visitor, and offers no seat that would be refused', async ({ newVisitor }) => {
  const [ann, bo] = [await named(newVisitor, 'Ann'), await named(newVisitor, 'Bo')];
  const listed = await tableOf([ann], { settings: { visibility: 'public' } });
  await bo.goto(listed.link);
  await expect(bo.getByText(/^You are in/)).toBeVisible();
  await bo.goto('/');
  await expect(button(bo, `Join table ${listed.code}`)).toBeVisible();
  const { playerId } = await callApi(bo, '/me');
  await listed.players[0].send({ type: 'RemovePlayer', playerId });
  await expect(button(bo, `Watch table ${listed.code}`)).toBeVisible();
  await listed.players[0].send({ type: 'LeaveGame' });

  const { link } = await tableOf([ann]);
  await Promise.all([ann, bo].map((page) => page.goto(link)));
  await button(ann, 'Remove Bo').click();
  await ann.getByRole('switch', { name: 'Block them too' }).click();
  await button(ann, 'Remove').click();
  await expect(bo.getByText('The host removed you from this table. You can watch.')).toBeVisible();
  await expect(button(bo, 'Take a seat')).toBeHidden();

  const next = await tableOf([ann], { settings: { accountsOnly: true } });
  await bo.goto(next.link);
  await expect(bo.getByRole('main').getByRole('link', { name: 'Create an account' })).toBeVisible();
  await callApi(bo, '/me/account', { username: `bo-${Date.now()}`, password: PASSWORD });
  await bo.reload();
  await expect(bo.getByText('No seat is free for you at this table.')).toBeVisible();

  await ann.goto('/account/');
  await button(ann, 'Unblock Bo').click();
  await expect(ann.getByText('Bo is no longer blocked.')).toBeVisible();
  await bo.reload();
  await expect(seatsOf(bo)).toHaveText([/Ann/, /Bo.*You/]);
  await button(bo, 'Block a player').click();
  await button(bo, 'Block Ann').click();
  await expect(button(bo, 'Unblock Ann')).toBeVisible();
  await expectAccessible(bo);
});

test('the host is pointed to "Call time" when a speaker has lost the table', async ({
  newVisitor,
  playwright,
  baseURL,
}) => {
  const ann = await named(newVisitor, 'Ann');
  const options = { telling: 'aloud', firstStoryteller: 1 };
  const { players, link } = await tableOf([ann, await absentGuest({ playwright, baseURL }, 'Bo')], {
    game: 'pants-on-fire',
    options,
  });
  await players[0].send({ type: 'StartGame' });
  const stories = [true, false, false].map((truth) => ({ text: 'A note', truth }));
  for (const player of players) await player.send({ type: 'TellStories', round: 1, stories });
  await ann.clock.install();
  await ann.goto(link);
  await expect(heading(ann, 'Listen to Bo')).toBeVisible();
  await expect(async () => {
    await ann.clock.fastForward(5000);
    await expect(ann.getByText('Bo has lost the connection.')).toBeVisible({ timeout: 200 });
  }).toPass();
  await expect(button(ann, 'Call time')).toBeVisible();
});

test('a player is shown the way past an idle host', async ({ newVisitor, playwright, baseURL }) => {
  const bo = await named(newVisitor, 'Bo');
  const ann = await absentGuest({ playwright, baseURL }, 'Ann');
  const { players, link } = await tableOf([ann, bo], { settings: { visibility: 'public' } });
  await bo.goto(link);
  await expect(bo.getByText('starts the game')).toBeVisible();
  await expect(button(bo, 'Take over')).toBeHidden();
  await bo.clock.setFixedTime(Date.now() + 180_000);
  await expect(bo.getByText('The host has done nothing for two minutes.')).toBeVisible();

  await players[0].send({ type: 'StartGame' });
  const { turn, state } = await players[1].view();
  if (state.toAct === 1) await players[1].send({ type: 'PlaceBid', turn, quantity: 1, face: 2 });
  await expect(button(bo, 'Call time')).toBeEnabled();
});

test('a winner who was removed takes no gold cup, and is offered no seat in the rematch', async ({ newVisitor }) => {
  const [ann, bo] = [await named(newVisitor, 'Ann'), await named(newVisitor, 'Bo')];
  for (const [index, each] of [ann, bo].entries()) {
    await callApi(each, '/me/account', { username: `cup-${index}-${Date.now()}`, password: PASSWORD });
  }
  const { id, players, link } = await tableOf([ann, bo]);
  const { seats } = await (await players[0].send({ type: 'StartGame' })).json();
  await players[0].send({ type: 'RemovePlayer', playerId: seats[1].playerId });
  await expect(async () => {
    const { status, turn, state } = await players[0].view();
    const move = state.bid ? { type: 'CallBluff' } : { type: 'PlaceBid', quantity: 20, face: 6 };
    if (status === 'playing') await players[0].send({ ...move, turn });
    expect(status).toBe('finished');
  }).toPass({ intervals: [100] });
  await ann.goto(link);
  await expect(heading(ann, 'Bo wins')).toBeVisible();
  await expect(button(ann, 'Last showdown')).toBeVisible();
  await expect(ann.getByText('gold cup')).toBeHidden();

  await callApi(ann, `/games/${id}/rematch`, {});
  await bo.goto(`${link}&id=${id}`);
  await expect(bo.getByText('Another game is being set up. The host removed you')).toBeVisible();
  await expect(button(bo, 'Watch the rematch')).toBeVisible();
});

test('fifty public tables leave no blank below the home page', async ({ newVisitor }) => {
  const page = await named(newVisitor, 'Ann');
  const games = Array.from({ length: 50 }, (_, id) => ({
    id,
    code: 'ABC234',
    game: 'liars-dice',
    status: 'lobby',
    seats: [{ name: 'Bo' }],
  }));
  // Real ones would stay on the server, and draw other tests' quick matches.
  await page.routeWebSocket(/\/live\?/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      socket.send(JSON.parse(String(frame)).type === 'lobby' ? JSON.stringify({ type: 'lobby', games }) : frame);
    });
  });
  await page.goto('/');
  await expect(button(page, 'Join table ABC234')).toHaveCount(50);
  const blank = await page.evaluate(() => document.documentElement.scrollHeight - document.body.offsetHeight);
  expect(blank).toBeLessThanOrEqual(1);
});
