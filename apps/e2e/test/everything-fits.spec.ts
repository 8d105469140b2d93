import { randomUUID } from 'node:crypto';
import type { APIRequestContext, Page } from '@playwright/test';
import { callApi } from './support/api.js';
import { expectAccessible } from './support/axe.js';
import { expectFitsTv, expectInSight, expectInSightAt, ON_ITS_SIDE } from './support/fit.js';
import { bidButton } from './support/liars-dice.js';
import { button, expect, test, type NewVisitor } from './support/visitors.js';

const NAMES = [
  'Maximiliana Wolstenholme',
  'Bartholomew Featherstone',
  'Alexandra Montgomery-Ray',
  'Oluwadamilola Adeyemi-Ba',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'Guadalupe Hernández Ruiz',
  'Krzysztof Brzęczyszczyki',
  'Siobhán Ní Mhaoldomhnaig',
];
const STORY =
  'We hired a rowing boat for my aunt’s birthday, lost both oars within the hour, and were towed home by a man who was walking his dog along the bank.';

const region = (page: Page, name: string) => page.getByRole('region', { name });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** Runs in the page. Notices and reveals, which pass after 4 to 10 s, stay until the test has looked at them. */
function holdWhatPasses() {
  const start = setTimeout;
  const hold = (run, ms = 0, ...rest) => start(run, ms >= 4000 && ms <= 10_000 ? 600_000 : ms, ...rest);
  Object.assign(window, { setTimeout: hold });
}

/** The first name plays on `page`, with a TV beside it, and the other seven through the API. */
async function gather(newVisitor: NewVisitor, request: APIRequestContext) {
  const [page, tv] = [await newVisitor(), await newVisitor()];
  for (const each of [page, tv]) await each.addInitScript(holdWhatPasses);
  const call = async (seat: number | null, path: string, data?: object) => {
    if (seat === 0) return callApi(page, path, data);
    const headers = seat === null ? undefined : { authorization: `Bearer ${tokens[seat]}` };
    const method = data ? 'POST' : 'GET';
    return (await request.fetch(`/api/v1${path}`, { method, data, headers, failOnStatusCode: true })).json();
  };
  const tokens: string[] = [];
  for (const [seat, name] of NAMES.entries()) tokens.push((await call(seat ? null : 0, '/guests', { name })).token);

  const openTable = async (game: string, options: object, seatCount = NAMES.length) => {
    const { id, code } = await call(0, '/games', { game, options });
    const send = (seat: number, command: object) =>
      call(seat, `/games/${id}/commands`, { id: randomUUID(), ...command });
    for (let seat = 1; seat < seatCount; seat++) await send(seat, { type: 'JoinGame', code });
    await Promise.all([page.goto(`/table/?code=${code}`), tv.goto(`/screen/?code=${code}`)]);
    const view = () => call(0, `/games/${id}`);
    const say = (seat: number, text: string) => call(seat, `/games/${id}/chat`, { text });
    const move = async (command: object) => {
      const { turn, state } = await view();
      await send(state.toAct, { ...command, turn });
    };
    return { send, view, say, move };
  };
  return { page, tv, openTable };
}

async function dismissNotice(page: Page, words: string) {
  await expect(page.locator('.toasts')).toContainText(words);
  await button(page, 'Dismiss this').click();
  await expect(page.locator('.toasts')).toBeEmpty();
}

test('every phase of Liar’s Dice fits, with eight long names', async ({ newVisitor, request }) => {
  const { page, tv, openTable } = await gather(newVisitor, request);
  const penalty = 'Sing a verse of a song that the winner picks, standing on one leg.';
  const options = { doubles: true, wildOnes: true, maxStake: 9, penalty, roundLimit: 2, turnSeconds: 300 };
  const { send, view, say, move } = await openTable('liars-dice', options);
  const raiseUntilTurnOf = async (seat: number) => {
    for (let { state } = await view(); !state.bid || state.toAct !== seat; { state } = await view()) {
      const opening = { quantity: 1, stake: 9 };
      await move({ type: 'PlaceBid', face: 4, ...(state.bid ? { quantity: state.bid.quantity + 1 } : opening) });
    }
  };
  const [clock, hand] = [page.getByRole('timer'), region(page, 'Your dice')];
  const seats = region(page, 'The table')
    .getByRole('group')
    .filter({ has: page.locator('bdi') });
  const table = [clock, hand, seats, page.getByTestId('turn')];
  const calls = [bidButton(page), button(page, 'Spot on'), button(page, 'Bluff!')];

  await expectInSight(page, 'dice: the lobby', button(page, 'Start the game'));
  await expectFitsTv(tv, 'dice: the lobby', tv.getByText(NAMES[7]));

  await send(0, { type: 'StartGame' });
  await raiseUntilTurnOf(0);
  await expect(page.getByTestId('turn')).toHaveText('Your turn');
  await expect(seats).toHaveCount(7);
  await say(1, STORY);
  await say(2, STORY);
  await expect(page.locator('.toasts')).toContainText(NAMES[2]);
  await expectInSight(page, 'dice: answering, with chat', ...table, ...calls, button(page, 'Table menu'));
  await dismissNotice(page, NAMES[2]);
  await expectFitsTv(tv, 'dice: bidding', tv.getByTestId('turn').getByText(NAMES[0]));

  // No roll meets this bid, so the page's player loses, and opens the next round.
  await move({ type: 'PlaceBid', quantity: 80, face: 6 });
  await move({ type: 'CallBluff' });
  const yourTurn = page.getByText('Your turn', { exact: true });
  await expectInSight(page, 'dice: a showdown', clock, region(page, 'Showdown'), button(page, 'Continue'), yourTurn);
  await expectFitsTv(tv, 'dice: a showdown', region(tv, 'Showdown'));
  await button(page, 'Continue').click();

  await expectInSight(page, 'dice: opening', ...table, bidButton(page), page.getByRole('slider'));

  // A showdown that is looked at again gives way when the turn comes round.
  await move({ type: 'PlaceBid', quantity: 1, face: 2, stake: 9 });
  await expect(bidButton(page)).toBeDisabled();
  await expectInSight(page, 'dice: waiting', ...table, region(page, 'Your move'));
  await button(page, 'Last showdown').click();
  await expect(region(page, 'Showdown')).toBeVisible();
  await raiseUntilTurnOf(0);
  await expect(button(page, 'Bluff!')).toBeEnabled();

  await move({ type: 'PlaceBid', quantity: 78, face: 6 });
  await send(7, { type: 'LeaveGame' });
  await dismissNotice(page, 'left the table');
  await move({ type: 'CallSpotOn' });
  await expectInSight(page, 'dice: the last showdown', region(page, 'Showdown'), button(page, 'See the results'));
  await button(page, 'See the results').click();
  await expect(region(page, 'Standings')).toContainText(
    `${NAMES[7]} was away when their game ended. Absence ranks last`,
  );
  await expectInSight(page, 'dice: the podium', button(page, 'Rematch'));
  await tv.reload();
  await expectFitsTv(tv, 'dice: the podium', region(tv, 'Standings'));
});

test('who is knocked out keeps that showdown while the bots finish, and may win', async ({ newVisitor, request }) => {
  const { page, openTable } = await gather(newVisitor, request);
  const { send, view, move } = await openTable('liars-dice', { doubles: true, turnSeconds: 0 }, 3);
  await expect(button(page, 'Start the game')).toBeVisible();
  await send(0, { type: 'StartGame' });
  await expect(region(page, 'The table')).toBeVisible();
  for (let quantity = 1; (await view()).state.toAct !== 0; quantity++)
    await move({ type: 'PlaceBid', quantity, face: 2 });
  for (let dice = 15; dice > 10; dice--) {
    await move({ type: 'PlaceBid', quantity: 2 * dice, face: 6 });
    await move({ type: 'CallBluff' });
  }
  for (const { playerId } of (await view()).seats.slice(1)) await send(0, { type: 'RemovePlayer', playerId });

  await expect(button(page, 'See the results')).toBeVisible();
  await expect(region(page, 'Showdown')).toContainText('You are out.');
  await button(page, 'See the results').click();
  await expect(heading(page, 'You win!')).toBeVisible();
  await expect(region(page, 'Standings').getByRole('listitem').first()).toContainText('First by default');
  await expect(region(page, 'Standings')).toContainText('were away when their game ended');
});

test('every phase of Pants on Fire! fits, with eight long names', async ({ newVisitor, request }) => {
  const { page, tv, openTable } = await gather(newVisitor, request);
  const deck = ['at school', 'on holiday', 'at work'].map((where) => `Something that you broke ${where}, and hid`);
  const options = { deck, scoring: 'advanced', rounds: 1, firstStoryteller: 1, turnSeconds: 300 };
  const { send, view } = await openTable('pants-on-fire', options);
  const storiesOf = (text: string) => [true, false, false].map((truth) => ({ text, truth }));
  const handIn = (seat: number, text = STORY) => ({ type: 'TellStories', round: 1, stories: storiesOf(text) });
  // Ten chips a ballot leave everyone tied on 73, which takes chips of all four colours.
  const vote = async (seats?: number[]) => {
    const { turn, waitingFor } = await view();
    const ballot = { type: 'CastVote', turn, votes: [true, false, false], bets: [3, 3, 3] };
    await Promise.all((seats ?? waitingFor).map((seat) => send(seat, ballot)));
  };
  const clock = page.getByRole('timer');
  const onward = button(page, 'Continue');
  const firstDial = page.getByRole('radiogroup', { name: /^(Mark for|Vote on) story 1/ });
  const dials = page.getByRole('radiogroup', { name: /^(Mark for|Vote on) story/ });
  const firstCard = [page.getByRole('textbox', { name: 'Story 1' }), firstDial];

  await send(0, { type: 'StartGame' });
  await expectInSight(page, 'pants: writing', clock, ...firstCard, button(page, 'Hand in my stories'));
  await expectInSightAt(ON_ITS_SIDE, page, 'pants: writing', dials, button(page, 'Hand in my stories'));
  for (const seat of [0, 1, 3]) await send(seat, handIn(seat));
  await expectInSight(page, 'pants: written', clock, heading(page, 'Your stories are in'));
  await expectFitsTv(tv, 'pants: writing', heading(tv, 'Everyone is writing'));

  const longest = `${STORY} `.repeat(7).slice(0, 999).trim();
  for (const seat of [2, 4, 5, 6, 7]) await send(seat, handIn(seat, seat === 2 ? longest : STORY));
  await vote([2, 3]);
  await expectInSight(page, 'pants: voting', clock, firstDial, button(page, 'Lock in my votes'));
  await expectInSightAt(ON_ITS_SIDE, page, 'pants: voting', dials, button(page, 'Lock in my votes'));
  await expectFitsTv(tv, 'pants: voting', tv.getByText('Vote now'));
  await expect(tv.getByRole('main')).not.toContainText(/True|False/);
  await expect(tv.getByRole('main')).not.toContainText(longest);
  await expectAccessible(tv);

  await vote();
  await expectInSight(page, 'pants: a reveal', clock, onward, page.getByText('Your turn', { exact: true }));
  await expectFitsTv(tv, 'pants: a reveal', region(tv, 'Reveal'));
  await tv.reload();
  await expect(tv.getByText(longest)).toHaveCount(3);
  await expectFitsTv(tv, 'pants: voting on the longest', tv.getByText('Vote now'), 0.014);

  await vote();
  await expect(region(page, 'Reveal')).toContainText(longest);
  await expectInSight(page, 'pants: the longest reveal', clock, onward);
  await expect(region(tv, 'Reveal')).toBeVisible();
  await expectFitsTv(tv, 'pants: the longest reveal', tv.getByText(longest).first(), 0.014);

  for (let teller = 3; teller <= 8; teller++) await vote();
  await expect(region(page, 'Reveal')).toContainText('Your stories');
  await expectInSight(page, 'pants: a reveal of four colours', clock, onward);
  await onward.click();

  await send(7, { type: 'LeaveGame' });
  await dismissNotice(page, 'left the table');
  await expect(page.getByRole('radio')).toHaveCount(6);
  await expectInSight(
    page,
    'pants: the most fun',
    clock,
    page.getByRole('radio').first(),
    button(page, 'Cast my vote'),
  );
  await tv.reload();
  await expectFitsTv(tv, 'pants: the most fun', heading(tv, 'Who had the most fun?'));

  const { turn, waitingFor } = await view();
  for (const seat of waitingFor) await send(seat, { type: 'VoteMostFun', turn, seat: seat === 1 ? 2 : 1 });
  await expect(region(page, 'Standings')).toBeVisible();
  await expectInSight(page, 'pants: the podium', button(page, 'Rematch'));
  await expectFitsTv(tv, 'pants: the podium', region(tv, 'Standings'));

  const aloud = await openTable('pants-on-fire', {
    telling: 'aloud',
    scoring: 'advanced',
    supply: 'box',
    firstStoryteller: 0,
  });
  await aloud.send(0, { type: 'StartGame' });
  for (const seat of NAMES.keys()) await aloud.send(seat, handIn(seat));
  await expectInSight(page, 'pants: telling aloud', button(page, 'Open the vote'));
  await expectFitsTv(tv, 'pants: telling aloud', heading(tv, /^Listen to/));
});
