import { readFileSync } from 'node:fs';
import { BluffhouseClient } from '@bluffhouse/client';
import type { Page } from '@playwright/test';
import { PASSWORD, signIn } from './support/accounts.js';
import { expectAccessible } from './support/axe.js';
import { button, expect, test } from './support/visitors.js';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD } });

const NAMES = { ann: 'Ann', bo: '=Bo <b>', cy: 'Cyrano de Bergerac' };

let state = 7;
const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
const mixed = () =>
  [
    [true, false, false],
    [false, true, false],
    [true, false, true],
  ][below(3)];

function diceMove({ turn, state: { bid, dice } }: any) {
  const onTable = dice.reduce((sum: number, count: number) => sum + count);
  if (bid && bid.quantity > below((onTable / 2 + 1) | 0)) return { type: below(5) ? 'CallBluff' : 'CallSpotOn', turn };
  return { type: 'PlaceBid', turn, quantity: (bid?.quantity ?? 0) + 1, face: 1 + below(6) };
}

function pantsMove({ turn, round, state: { phase }, waitingFor: [seat] }: any, tied: number[]) {
  if (phase === 'voting') return { type: 'CastVote', turn, votes: mixed(), bets: [1 + below(4), 1 + below(4), 1] };
  if (phase === 'most-fun') return { type: 'VoteMostFun', turn, seat: tied.find((each) => each !== seat) };
  return { type: 'TellStories', round, stories: mixed().map((truth) => ({ text: 'I once met a swan', truth })) };
}

/** Plays a private game to its end through the API. */
async function play([host, ...guests]: BluffhouseClient[], game: any, options: object) {
  const { id, code } = await host.games.create(game, options);
  for (const guest of guests) await guest.games.send(id, { type: 'JoinGame', code } as any);
  let view: any = await host.games.send(id, { type: 'StartGame' });
  while (view.status === 'playing') {
    const move = game === 'liars-dice' ? diceMove(view) : pantsMove(view, view.state.mostFun?.candidates);
    view = await [host, ...guests][view.waitingFor[0]].games.send(id, move as any);
  }
}

const chart = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const games = (page: Page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function enter(page: Page, username: string, next: string) {
  await page.goto(`/sign-in/?next=${next}`);
  await signIn(page, username);
  await page.waitForURL(`**${next}`);
}

test('stats, from an empty house to a rebuild', async ({ newVisitor, server }) => {
  test.setTimeout(360_000);
  const players: BluffhouseClient[] = [];
  for (const [username, name] of Object.entries(NAMES)) {
    const client = new BluffhouseClient({ baseUrl: server.url });
    await client.account.signUp({ username: `stats-${username}`, name, password: PASSWORD });
    players.push(client);
  }
  const ann = await newVisitor();
  const stranger = await newVisitor();
  const annsPage = `/player/?id=${(await players[0].account.me()).playerId}`;

  await test.step('before any game', async () => {
    await stranger.goto('/leaderboards/');
    await button(stranger, 'Continue as a guest').click();
    await stranger.getByLabel('Your name').fill('Stranger');
    await button(stranger, 'Continue').click();
    await expect(stranger.getByText('It takes 5 rated games to be listed.')).toBeVisible();
    await expectAccessible(stranger);
    await enter(ann, 'stats-ann', '/stats/');
    await ann.getByRole('link', { name: 'Your stats' }).click();
    await expect(heading(ann, 'No games of Liar’s Dice yet')).toBeVisible();
    await expectAccessible(ann);
  });

  for (let game = 0; game < 10; game++) {
    const options = { wildOnes: game % 2 === 0, doubles: game === 3, roundLimit: game < 2 ? null : 3 };
    await play(players.slice(0, game % 3 === 2 ? 2 : 3), 'liars-dice', options);
  }
  await play(players, 'pants-on-fire', { scoring: 'advanced', rounds: 2 });

  await test.step('your own page', async () => {
    await expect.poll(async () => (await players[0].stats.site()).games['pants-on-fire'].played).toBeGreaterThan(0);
    await ann.reload();
    await expect(ann.getByText(/^of 10 played/)).toBeVisible();
    await expect(chart(ann, 'Rating over time')).toContainText('From 10 rated games');
    await expect(chart(ann, 'Rating over time').locator('.recharts-area-curve')).toBeVisible();
    await expect(games(ann)).toHaveCount(10);
    await expectAccessible(ann);

    await ann.getByRole('radio', { name: 'Pants on Fire!' }).check();
    await chart(ann, 'As a voter').getByText('Show numbers').click();
    await expect(chart(ann, 'As a voter').getByRole('row', { name: /Perfect ballots \d of 4/ })).toBeVisible();
    await button(ann, 'Next').click();
    await expect(games(ann)).toHaveCount(1);
    await expectAccessible(ann);
  });

  await test.step('filters, export and the way to a replay', async () => {
    await ann.getByLabel('Opponent').selectOption({ label: NAMES.cy });
    await expect(games(ann)).toHaveCount(8);
    const [download] = await Promise.all([
      ann.waitForEvent('download'),
      ann.getByRole('link', { name: 'Download as CSV' }).click(),
    ]);
    const lines = readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(lines.slice(1)).toEqual(Array(8).fill(expect.stringContaining(`"'=Bo <b> / ${NAMES.cy}"`)));
    await ann.getByLabel('Until').fill('2020-01-01');
    await button(ann, 'Clear the filters').click();
    await button(ann, 'Dispute a round').first().click();
    await expect(ann.getByLabel('What went wrong?')).toBeVisible();
    await ann.keyboard.press('Escape');
    await games(ann).first().getByRole('link', { name: 'Replay' }).click();
    await ann.waitForURL('**/replay/?id=*');
  });

  await test.step('what others see', async () => {
    await stranger.reload();
    await expect(stranger.getByRole('row')).toHaveCount(4);
    await expectAccessible(stranger);
    await stranger.getByRole('link', { name: 'Ann', exact: true }).click();
    await expect(stranger.getByText(/^of 10 played/)).toBeVisible();
    await expect(stranger.getByText('No games to list.')).toBeVisible();

    await ann.goto(annsPage);
    await ann.getByRole('switch', { name: 'Hide my page' }).click();
    await expect(ann.getByText('Hidden from others')).toBeVisible();
    await stranger.reload();
    await expect(stranger.getByText('This player has hidden their page.')).toBeVisible();
    await stranger.getByRole('link', { name: 'House stats' }).click();
    await expect(chart(stranger, 'Variations played')).toContainText('Wild ones');
    await expectAccessible(stranger);
  });

  await test.step('figures that fail to load, and then catch up', async () => {
    await stranger.route('**/api/v1/stats', (route) =>
      route.fulfill({
        status: 500,
        json: { status: 500, code: 'internal-error', detail: 'Something went wrong on the server.' },
      }),
    );
    await stranger.reload();
    await expect(stranger.getByText('Something went wrong on the server.')).toBeVisible();
    await expectAccessible(stranger);
    await stranger.route('**/api/v1/stats', async (route) =>
      route.fulfill({ json: { ...(await players[0].stats.site()), catchingUp: true } }),
    );
    await button(stranger, 'Try again').click();
    await expect(stranger.getByText('These figures are catching up')).toBeVisible();
    await expectAccessible(stranger);
    await stranger.unrouteAll({ behavior: 'wait' });
    await expect(stranger.getByText('These figures are catching up')).toBeHidden();
  });

  await test.step('a rebuild from the dashboard', async () => {
    const admin = await newVisitor();
    await enter(admin, 'admin', '/admin/projections/');
    const row = admin.getByRole('listitem').filter({ has: heading(admin, 'stats') });
    await button(admin, 'Rebuild stats').click();
    await button(admin, 'Rebuild now').click();
    await expect(admin.getByRole('dialog')).toBeHidden();
    await expect(row).toContainText(/Running.*up to date/);
    await ann.reload();
    await expect(ann.getByText(/^of 10 played/)).toBeVisible();

    const behind = { version: 1, applied: 41_000, progress: 0.41, lag: { ms: 95_000, events: 59_000, exact: false } };
    const failure = { stream: 'game-1', revision: 12, type: 'DiceRolled', error: 'Unknown event type.' };
    const projections = [
      { ...behind, name: 'stats', state: 'catching-up', failure: null },
      { ...behind, name: 'live-games', state: 'stopped', failure },
    ];
    await admin.route('**/api/v1/admin/projections', (route) => route.fulfill({ json: { projections } }));
    await expect(row).toContainText('41%');
    await expect(admin.getByText('Stopped at DiceRolled, revision 12 of game-1.')).toBeVisible();
    await expectAccessible(admin);
  });
});
