import { readFileSync } from 'node:fs';
import { BluffhouseClient } from '@bluffhouse/client';
import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { enterAs } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { enter, heading, seeLeaderboards } from './support/stats.js';
import { type NewVisitor, button, expect, test } from './support/visitors.js';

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

let players: BluffhouseClient[];
let annsPage: string;

test.beforeAll(async ({ server }) => {
  players = [];
  for (const [username, name] of Object.entries(NAMES)) {
    const client = new BluffhouseClient({ baseUrl: server.url });
    await client.account.signUp({ username: `stats-${username}`, name, password: PASSWORD });
    players.push(client);
  }
  annsPage = `/player/?id=${(await players[0].account.me()).playerId}`;
  for (let game = 0; game < 10; game++) {
    const options = { wildOnes: game % 2 === 0, doubles: game === 3, roundLimit: game < 2 ? null : 3 };
    await play(players.slice(0, game % 3 === 2 ? 2 : 3), 'liars-dice', options);
  }
  await play(players, 'pants-on-fire', { scoring: 'advanced', rounds: 2 });
  await expect.poll(async () => (await players[0].stats.site()).games['pants-on-fire'].played).toBeGreaterThan(0);
});

async function annOnHerPage(newVisitor: NewVisitor) {
  const ann = await newVisitor();
  await enterAs(ann, 'stats-ann');
  await ann.goto(annsPage);
  await expect(ann.getByText(/^of 10 played/)).toBeVisible();
  return ann;
}

test('your own page has charts and games for each kind of game', async ({ newVisitor }) => {
  const ann = await annOnHerPage(newVisitor);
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

test('a phone shows draws, a chart of zeros stands on its axis, and a lost opponent is explained', async ({
  newVisitor,
}) => {
  const ann = await newVisitor();
  await enterAs(ann, 'stats-ann');
  const stats = await players[0].stats.player((await players[0].account.me()).playerId);
  const dice = stats.games['liars-dice'];
  dice.rivals = [{ ...dice.rivals[0], played: 10, ahead: 5, behind: 2 }];
  for (const size of [1, 2, 3, 4, 5]) dice.counters[`bluffsWith${size}`] = 0;
  stats.games['pants-on-fire'].rivals = [];
  await ann.route('**/players/*/stats', (route) => route.fulfill({ json: stats }));
  await ann.goto(annsPage);
  await expect(chart(ann, 'Head to head').getByText('5 ahead · 3 level · 2 behind')).toBeVisible();

  const zeros = chart(ann, 'Bluffs by dice left').locator('svg');
  const labelAt = async (text: string) => (await zeros.getByText(text, { exact: true }).first().boundingBox())!.y;
  expect((await labelAt('5')) - (await labelAt('0%'))).toBeLessThan(40);

  await ann.getByRole('radio', { name: 'Pants on Fire!' }).check();
  await expect(chart(ann, 'Head to head')).toContainText('has since left the house');
});

test('your games can be filtered and exported, and lead to a dispute and a replay', async ({ newVisitor }) => {
  const ann = await annOnHerPage(newVisitor);
  await button(ann, 'Next').click();
  await expect(games(ann)).toHaveCount(1);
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

test('the chosen game, filters and page outlast Back and a reload, and a page opens at its top', async ({
  newVisitor,
}) => {
  const ann = await annOnHerPage(newVisitor);
  const pants = ann.getByRole('radio', { name: 'Pants on Fire!' });
  await pants.check();
  await ann.getByLabel('From', { exact: true }).fill('2020-01-01');
  await button(ann, 'Next').click();
  await expect(games(ann)).toHaveCount(1);
  await games(ann).getByRole('link', { name: 'Replay' }).click();
  await ann.waitForURL('**/replay/?id=*');
  for (const comeBack of [() => ann.goBack(), () => ann.reload()]) {
    await comeBack();
    await expect(ann.getByRole('navigation', { name: 'Pages' })).toContainText('Page 2');
    await expect(games(ann)).toBeInViewport();
    await expect(ann.getByLabel('From', { exact: true })).toHaveValue('2020-01-01');
    await expect(pants).toBeChecked();
  }
  await button(ann, 'Previous').click();
  await expect(games(ann)).toHaveCount(10);
  await expect(games(ann).first()).toBeInViewport({ ratio: 1 });

  const refusal = { status: 429, code: 'rate-limited', detail: 'Too many downloads of your history.' };
  await ann.route('**/me/history/export*', (route) => route.fulfill({ status: 429, json: refusal }));
  await ann.getByRole('link', { name: 'Download as CSV' }).click();
  await expect(ann.getByText(refusal.detail)).toBeVisible();

  await ann.goto('/leaderboards/');
  await pants.check();
  await ann.getByRole('link', { name: 'House stats' }).click();
  await expect(heading(ann, 'The house in numbers')).toBeVisible();
  await ann.goBack();
  await expect(pants).toBeChecked();
});

test("staff go from a record's tablemate to the pair's games, and keep a note on it", async ({ newVisitor }) => {
  const staff = await newVisitor();
  await enterAs(staff, 'admin');
  await staff.goto(annsPage.replace('/player/', '/admin/players/'));
  await staff.getByLabel('A new note').fill('Asked about <b>Bo</b>.');
  const mates = staff.getByRole('list', { name: /^Tablemates at Liar/ }).getByRole('listitem');
  await mates.filter({ hasText: NAMES.cy }).getByRole('link', { name: '7 games' }).click();
  await expect(staff.getByText(`Where Ann and ${NAMES.cy} sat together.`)).toBeVisible();
  const rows = staff.getByRole('row').filter({ has: staff.getByRole('img', { name: 'Winner:' }) });
  await expect(rows).toHaveText(Array(7).fill(/\d rounds.*Rated/));

  await staff.goBack();
  await button(staff, 'Add the note').click();
  await expect(staff.getByRole('list', { name: 'Staff notes' })).toContainText('Asked about <b>Bo</b>.');
  await expect(staff.getByLabel('A new note')).toBeEmpty();
  await expectAccessible(staff);
});

test('others see the leaderboards, the house stats and your page, until you hide it', async ({ newVisitor }) => {
  const stranger = await newVisitor();
  await seeLeaderboards(stranger);
  await expect(stranger.getByRole('row')).toHaveCount(4);
  await expectAccessible(stranger);
  await stranger.getByRole('link', { name: 'Ann', exact: true }).click();
  await expect(stranger.getByText(/^of 10 played/)).toBeVisible();
  await expect(stranger.getByText('No games to list.')).toBeVisible();

  const ann = await annOnHerPage(newVisitor);
  await ann.getByRole('switch', { name: 'Hide my page' }).click();
  await expect(ann.getByText('Hidden from others')).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText('This player has hidden their page.')).toBeVisible();
  await stranger.getByRole('link', { name: 'House stats' }).click();
  await expect(chart(stranger, 'Variations played')).toContainText('Wild ones');
  await expectAccessible(stranger);
});

test('figures fail to load, and then catch up', async ({ newVisitor }) => {
  const stranger = await newVisitor();
  await enterAs(stranger, 'stats-bo');
  await stranger.route('**/api/v1/stats', (route) =>
    route.fulfill({
      status: 500,
      json: { status: 500, code: 'internal-error', detail: 'Something went wrong on the server.' },
    }),
  );
  await stranger.goto('/stats/');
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

test('an admin rebuilds the stats from the dashboard, and follows the progress', async ({ newVisitor }) => {
  const ann = await annOnHerPage(newVisitor);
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
