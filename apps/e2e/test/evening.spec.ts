import { DESKTOP } from './support/axe.js';
import { asPlayer, button, expect, followLink, hostTable, startGame, test } from './support/visitors.js';

async function tableOfTwo(newVisitor, options, gameTitle?: RegExp) {
  const [ann, bo] = [await newVisitor(), await newVisitor()];
  const code = await hostTable(ann, 'Ann', gameTitle);
  await followLink(bo, code, 'Bo');
  const seats = [await asPlayer(ann, code), await asPlayer(bo, code)];
  await seats[0].send({ type: 'ChangeOptions', options: { turnSeconds: 0, ...options } });
  return { ann, bo, code, seats };
}

/** Bo bids more than the table holds, and Ann calls. Doubles allow a bid that no roll can meet. */
async function boLosesRound([ann, bo]) {
  const move = async (player, command) => player.send({ ...command, turn: (await player.view()).turn });
  if ((await ann.view()).state.toAct === 0) await move(ann, { type: 'PlaceBid', quantity: 1, face: 2 });
  await move(bo, { type: 'PlaceBid', quantity: 20, face: 6 });
  await move(ann, { type: 'CallBluff' });
}

/** A big screen on which no timer of `ms` or longer ever fires. */
async function screenWithoutTimers(newVisitor, code: string, ms: number) {
  const screen = await newVisitor({ viewport: DESKTOP });
  await screen.addInitScript((least) => {
    const start = setTimeout;
    Object.assign(window, { setTimeout: (run, wait = 0, ...rest) => (wait < least ? start(run, wait, ...rest) : 0) });
  }, ms);
  await screen.goto(`/screen/?code=${code}`);
  await expect(screen.getByRole('list', { name: 'Seats' })).toBeVisible();
  return screen;
}

test('a showdown names its round, and on the big screen its players in full', async ({ newVisitor }) => {
  const { ann, bo, code, seats } = await tableOfTwo(newVisitor, { doubles: true });
  const screen = await screenWithoutTimers(newVisitor, code, 5000);
  await startGame(ann, bo, screen);
  await expect(screen.getByRole('region', { name: 'The table' })).toBeVisible();
  await boLosesRound(seats);
  const names = screen.getByRole('region', { name: 'Showdown' }).locator('li bdi');
  await expect(names).toHaveText(['Ann', 'Bo']);
  expect(await names.evaluateAll((all) => all.map((name) => name.scrollWidth - name.clientWidth))).toEqual([0, 0]);
  await button(ann, 'Last showdown').click();
  await expect(ann.getByRole('heading', { level: 1 })).toHaveText(/Round 1$/);
  await button(ann, 'Continue').click();
  await expect(ann.getByRole('heading', { level: 1 })).toHaveText(/Round 2$/);
});

test('losing Snyd twice buys the round, and the big screen keeps up with each rematch', async ({ newVisitor }) => {
  const { ann, bo, code, seats } = await tableOfTwo(newVisitor, { doubles: true, snyd: true, roundLimit: 1 });
  // With its long timers stopped, only the start of play can move the screen on.
  const screen = await screenWithoutTimers(newVisitor, code, 20_000);

  let players = seats;
  for (let game = 0; game < 2; game++) {
    await startGame(ann, bo, screen);
    await boLosesRound(players);
    await button(ann, 'Rematch').click();
    await button(bo, 'Join the rematch').click();
    await expect(ann.getByText('2 of 8')).toBeVisible();
    await expect(screen.getByRole('heading', { name: 'Ann wins' })).toBeVisible();
    await expect(screen.getByText('Join the rematch')).toBeVisible();
    players = [await asPlayer(ann, code), await asPlayer(bo, code)];
  }
  const seated = bo.getByRole('list', { name: 'Seats' }).getByRole('listitem');
  await expect(seated).toHaveText([/Ann.*Gold cup/, /Bo.*Buys the round/]);
  await startGame(ann, bo, screen);
  await expect(bo.getByText('You buy the round')).toBeVisible();
  await expect(screen.getByText('Bo buys the round')).toBeVisible();

  for (const player of players) await player.send({ type: 'LeaveGame' });
  await expect(screen.getByText('Play is on hold')).toBeVisible();
});

test('the first storyteller is picked by name, and a phone shows the way back to the table', async ({ newVisitor }) => {
  const { ann, bo } = await tableOfTwo(newVisitor, {}, /Pants on Fire/);
  await button(ann, 'Change the rules').click();
  await ann.getByLabel('Who tells first').selectOption({ label: 'Bo' });
  await expect(bo.getByRole('definition').filter({ hasText: 'starting with Bo.' })).toBeVisible();

  await bo.goto('/');
  await expect(bo.getByRole('link', { name: 'Your games (1)' })).toBeInViewport();
  await bo.getByRole('link', { name: 'Your games (1)' }).click();
  await expect(bo.getByRole('link', { name: /^Return to table/ })).toBeInViewport();
});

test('a table of eight and its showdown fit the big screen', async ({ newVisitor, playwright, baseURL }) => {
  const host = await newVisitor();
  const code = await hostTable(host, 'Ann');
  const players = [await asPlayer(host, code)];
  while (players.length < 8) {
    const guest = { request: await playwright.request.newContext({ baseURL }) };
    await guest.request.post('/api/v1/guests', { data: { name: `${players.length} ${'W'.repeat(22)}` } });
    players.push(await asPlayer(guest, code));
    await players.at(-1).send({ type: 'JoinGame', code });
  }
  const options = { doubles: true, maxStake: 9, penalty: 'Sing a song. '.repeat(9).trim() };
  await players[0].send({ type: 'ChangeOptions', options });
  await players[0].send({ type: 'StartGame' });
  await host.setViewportSize(DESKTOP);
  await host.goto(`/screen/?code=${code}`);
  await expect(host.getByRole('region', { name: 'The table' })).toBeInViewport({ ratio: 0.99 });

  for (const move of [{ type: 'PlaceBid', quantity: 80, face: 6, stake: 9 }, { type: 'CallBluff' }]) {
    const { turn, state } = await players[0].view();
    await players[state.toAct].send({ ...move, turn });
  }
  await expect(host.getByRole('region', { name: 'Showdown' })).toBeInViewport({ ratio: 0.99 });
});
