import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.js';
import { callApi, enterAs } from './support/api.js';
import { DESKTOP, expectAccessible } from './support/axe.js';
import { expectFitsTv } from './support/fit.js';
import { open } from './support/liars-dice.js';
import { button, expect, openHome, test } from './support/visitors.js';

const NAME = 'Thursday <b>club</b> night';

test.use({ settings: { ADMIN_PASSWORD: PASSWORD, BOT_DELAY_MS: '0' } });

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const choose = (page: Page, group: string, name: string) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name, exact: true }).check();
const standings = (page: Page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
const command = (page: Page, path: string, body: object) =>
  callApi(page, `${path}/commands`, { id: crypto.randomUUID(), ...body });
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a director and players on phones get from the link to the podium, with one no-show', async ({ newVisitor }) => {
  test.setTimeout(300_000);
  const [director, tv] = [await newVisitor({ viewport: DESKTOP }), await newVisitor({ viewport: DESKTOP })];
  const [ann, bob, cy] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const programs = [await newVisitor(), await newVisitor(), await newVisitor()];
  const phones = [ann, bob];

  await test.step('the director opens it', async () => {
    await callApi(director, '/accounts', { username: `dora-${Date.now()}`, password: PASSWORD, name: 'Dora' });
    await director.goto('/');
    await link(director, 'Direct one').click();
    await choose(director, 'Rounds of the tournament', '2');
    await choose(director, 'Most at a table', '3');
    await choose(director, 'Break between rounds', '10 s');
    await choose(director, 'Wait for latecomers', '2 min');
    await director.getByRole('switch', { name: 'Public tournament' }).click();
    await button(director, 'Change the rules').click();
    await expect(director.getByRole('radio', { name: '2 min' }).last()).toBeVisible();
    await expect(director.getByRole('radio', { name: 'No clock' })).toHaveCount(0);
    await choose(director, 'Rounds', '1');
    await choose(director, 'Time for a turn', '2 min');
    await button(director, 'Done').click();
    await button(director, 'Open it for entries').click();
    await expect(director.getByLabel('Name', { exact: true })).toHaveAttribute('aria-invalid', 'true');
    await director.reload();
    await expect(director.getByText('At most 1 round')).toBeVisible();
    await director.getByLabel('Name', { exact: true }).fill(NAME);
    await expectAccessible(director);
    await button(director, 'Open it for entries').click();
    await expect(heading(director, NAME)).toBeVisible();
    await expect(button(director, 'Start the tournament')).toHaveAttribute('aria-disabled', 'true');
  });

  const shared = new URL((await director.getByTestId('table-link').textContent())!);
  const code = shared.searchParams.get('code')!;
  const path = `/tournaments/${(await callApi(director, `/codes/${code}`)).id}`;
  const players = new Map<string, Page>();

  /** One bid and one call, from the screen of whoever has one. */
  const playTable = async ({ gameId, playerIds }): Promise<void> => {
    const game = `/games/${gameId}`;
    for (let view = await callApi(director, game); view.status !== 'finished'; view = await callApi(director, game)) {
      const seat = view.state?.toAct;
      const page = view.seats[seat]?.away === null ? players.get(playerIds[seat]) : undefined;
      const { turn, state } = view;
      if (page && phones.includes(page)) await (state.bid ? button(page, 'Bluff!').click() : open([page]));
      else if (page) {
        await command(
          page,
          game,
          state.bid ? { type: 'CallBluff', turn } : { type: 'PlaceBid', turn, quantity: 1, face: 2 },
        );
      }
      await expect.poll(async () => (await callApi(director, game)).revision).toBeGreaterThan(view.revision);
    }
  };

  await test.step('players enter by the link, the code box and the API', async () => {
    for (const [name, page] of Object.entries({ Ann: ann, Cy: cy })) {
      await page.goto(shared.pathname + shared.search);
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Enter the tournament').click();
      await expect(page.getByText(/^You are in\./)).toBeVisible();
    }
    await cy.goto('about:blank');
    await openHome(bob);
    await bob.getByLabel('Your name').fill('Bob');
    await bob.getByLabel('Table code').fill(code.toLowerCase());
    await button(bob, 'Join').click();
    await button(bob, 'Enter the tournament').click();
    await expect(heading(bob, 'Waiting for 1 more player')).toBeVisible();
    for (const [index, page] of programs.entries()) {
      await callApi(page, '/guests', { name: `Wilhelmina Wimbley ${index}` });
      await command(page, path, { type: 'EnterTournament', code });
    }
    for (const page of [...phones, ...programs]) players.set((await callApi(page, '/me')).playerId, page);
    await tv.goto(`/screen/?code=${code}`);
    await expectFitsTv(tv, 'entries', tv.getByText('6 players are in'));
    await expect(director.getByText(/6 players make 2 tables of 3/)).toBeVisible();
    await expectAccessible(director);
  });

  await test.step('round 1 starts without the no-show', async () => {
    // Bob has wandered off to another page, and is fetched from there.
    await link(bob, 'How to play').first().click();
    await expect(bob).toHaveURL(/how-to-play/);
    await setHidden(bob, true);
    await button(director, 'Start the tournament').click();
    await expect(ann).toHaveURL(/\/table\/\?id=/);
    // He is behind another tab just then, and is fetched as he comes back to this one.
    await expect(director.getByText('Not here yet')).toHaveCount(2);
    await setHidden(bob, false);
    await expect(bob).toHaveURL(/\/table\/\?id=/);
    await expect(director.getByText('Not here yet')).toHaveCount(1);
    await expect(director.getByRole('listitem').filter({ hasText: 'Not here yet' })).toContainText('Cy');
    await expectFitsTv(tv, 'seating', heading(tv, 'Seating'));
    await expectAccessible(director);
    await button(director, 'Pause after this round').click();
    await expect(button(director, 'Resume')).toBeVisible();
    await button(director, 'Start without them').click();
    for (const page of phones) await expect(heading(page, /Round 1$/)).toBeVisible();
  });

  await test.step('after their games, players are brought back and told what is next', async () => {
    const annsGame = new URL(ann.url()).searchParams.get('id');
    // The results stay only for a few seconds, so they are awaited from the start.
    const seeResults = async (): Promise<void> => {
      await expect(link(ann, 'Standings')).toBeVisible({ timeout: 90_000 });
      await expect(button(ann, 'Rematch')).toHaveCount(0);
    };
    await Promise.all([seeResults(), ...(await callApi(director, path)).tables.map(playTable)]);
    for (const page of phones) await expect(heading(page, 'The director has paused')).toBeVisible({ timeout: 30_000 });
    await expect(standings(ann).filter({ hasText: 'Cy' })).toContainText('No-show');
    await expectAccessible(ann);
    await expectFitsTv(tv, 'a break', tv.getByText('The director has paused'));

    const [receipt] = await ann.evaluate(() => JSON.parse(localStorage.getItem('bluffhouse.receipts')!));
    const { fairness } = await callApi(ann, `/games/${annsGame}`);
    expect(fairness.entropies).toContain(createHash('sha256').update(receipt.entropies[0]).digest('hex'));
    await cy.goto(shared.pathname + shared.search);
    await expect(heading(cy, 'You missed your game, and were withdrawn')).toBeVisible();
    await button(cy, 'Come back in').click();
    await expect(cy.getByText(/You will be taken to your table/)).toBeVisible();
    await button(cy, 'Withdraw').click();
    await button(cy, 'Withdraw me').click();
    await expect(heading(cy, 'You have withdrawn')).toBeVisible();
    await button(cy, 'Come back in').click();
    await expect(standings(director).filter({ hasText: 'Cy' })).not.toContainText('Withdrew');
    await expect(cy.getByText(/You will be taken to your table/)).toBeVisible();
    await button(director, 'Withdraw Cy').click();
    await director.getByRole('switch', { name: 'For good' }).click();
    await button(director, 'Withdraw').click();
    await expect(heading(cy, 'The director removed you')).toBeVisible();
    await expect(button(cy, 'Come back in')).toHaveCount(0);
    await button(director, 'Resume').click();
    await expect(ann.getByText(/^Round 2 opens in 0:\d\d$/)).toBeVisible();
  });

  await test.step('round 2 ends when the director calls time', async () => {
    for (const page of phones) await expect(heading(page, /Round 1$/)).toBeVisible({ timeout: 30_000 });
    await button(ann, 'Table menu').click();
    await link(ann, 'Standings').click();
    await expect(heading(ann, /^You are at table \d$/)).toBeVisible();
    await ann.reload();
    await choose(ann, 'Show', 'Tables');
    await expect(ann).toHaveURL(/\/tournament\/.*show=tables/);
    await link(ann, 'Go to your table').click();

    const [first, second] = (await callApi(director, path)).tables;
    await playTable(first);
    await director.getByRole('listitem', { name: 'Table 2' }).getByRole('button', { name: 'Step in' }).click();
    await button(director, 'Add 30 s').click();
    const secondsAllowed = async (): Promise<number> => {
      const { askedAt, deadline } = await callApi(director, `/games/${second.gameId}`);
      return Math.round((Date.parse(deadline) - Date.parse(askedAt)) / 1000);
    };
    await expect.poll(secondsAllowed).toBeGreaterThanOrEqual(150);
    await button(director, 'Pause clock').click();
    await expect(director.getByText('The clock is paused.')).toBeVisible();
    await button(director, 'Close').click();
    await button(director, 'Call time').click();
    await choose(director, 'When', 'Now');
    await button(director, 'End the games now').click();
  });

  await test.step('the podium, the CSV, and what is left afterwards', async () => {
    for (const page of phones) await expect(page.getByText(/^You came \d\w\w of 6/)).toBeVisible({ timeout: 30_000 });
    const final = (await callApi(director, path)).standings;
    const podium = tv.getByRole('region', { name: 'Standings' });
    await expectFitsTv(tv, 'the podium', heading(tv, /wins?$/));
    await expect(podium.locator('bdi')).toHaveText(final.map(({ name }) => name));
    await expect(standings(ann).locator('b')).toHaveText(final.map(({ points }) => `${points} points`));
    await expectAccessible(ann);

    const [file] = await Promise.all([director.waitForEvent('download'), link(director, /CSV/).click()]);
    expect((await readFile(await file.path(), 'utf8')).split('\n')[1]).toContain(final[0].name);
    await choose(director, 'Round', '1');
    await expect(heading(director, 'Round 1')).toBeVisible();
    await link(director, 'Replay').first().click();
    await expect(heading(director, /Dice replay/)).toBeVisible();
    await director.goBack();
    await expect(heading(director, 'Round 1')).toBeVisible();

    await choose(cy, 'Round', '1');
    await link(cy, 'Results').click();
    await expect(cy.getByRole('listitem').filter({ hasText: '(you)' })).toContainText('No-show');

    await cy.goto('/tournaments/?show=over');
    await expect(link(cy, NAME)).toContainText('Finished');
    await expectAccessible(cy);
    await bob.goto('/player/');
    await expect(link(bob, NAME)).toContainText(/\d\w\w of 6/);
    await bob.goto('/inbox/');
    await expect(bob.getByText(/^Your tournament is over: you took \d\w\w place of 6/)).toBeVisible();
  });

  await test.step('a player reports its name, and staff hide it', async () => {
    await button(ann, 'Report its name').click();
    await ann.getByRole('radio', { name: 'Insults or bullying' }).check();
    await button(ann, 'Send the report').click();
    await expect(ann.getByText(/^Thank you/)).toBeVisible();
    const staff = await newVisitor({ viewport: DESKTOP });
    await enterAs(staff, 'admin');
    await staff.goto('/admin/reports/');
    await link(staff, 'Find the tournament').click();
    await staff.getByRole('button', { name: NAME }).click();
    await button(staff, 'Audit').click();
    await expect(staff.getByText('The seating and the results agree with 4 games.')).toBeVisible();
    await button(staff, 'Hide the name').click();
    await button(staff, 'Hide it').click();
    await expect(button(staff, 'Show the name')).toBeVisible();
    await expect(heading(ann, NAME)).toHaveCount(0);
    await expectAccessible(staff);
  });
});

test('a director of accounts swaps a topic, removes a player, and ranks last for entering late', async ({
  newVisitor,
}) => {
  const [director, guest] = [await newVisitor(), await newVisitor()];
  const signUp = (page: Page, name: string) =>
    callApi(page, '/accounts', { username: `${name}-${Date.now()}`, password: PASSWORD, name });
  await signUp(director, 'Dora');
  const plan = { name: 'Tall tales', game: 'pants-on-fire', rounds: 2, tableSize: 4, settings: { accountsOnly: true } };
  const { id, code } = await callApi(director, '/tournaments', plan);
  const path = `/tournaments/${id}`;

  await guest.goto(`/tournament/?code=${code}`);
  await guest.getByLabel('Your name').fill('Gus');
  await button(guest, 'Enter the tournament').click();
  await expect(guest.getByText('This tournament is for players with an account.')).toBeVisible();
  await expect(link(guest, 'Sign in to enter')).toBeVisible();
  await guest.goto('about:blank');
  for (const name of ['Ann', 'Bob', 'Cyd', 'Dee']) {
    await guest.context().clearCookies();
    await signUp(guest, name);
    await command(guest, path, { type: 'EnterTournament', code });
  }

  await director.goto(`/tournament/?code=${code}`);
  await button(director, 'Start the tournament').click();
  await link(director, 'Watch').click();
  await expect(button(director, 'Swap topic 1')).toBeVisible();
  const topic = director.getByRole('heading', { level: 3 }).first();
  const drawn = (await topic.textContent())!;
  await button(director, 'Swap topic 1').click();
  await expect(topic).not.toHaveText(drawn);
  await director.goBack();

  await button(director, 'Step in').click();
  await button(director, 'Remove Bob from this game').click();
  await button(director, 'Remove').click();
  await expect(director.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Bob' })).toContainText('Removed');
  await button(director, 'Close').click();

  await button(director, 'Play in it yourself').click();
  await button(director, 'Enter, and rank last').click();
  await choose(director, 'Show', 'Standings');
  await expect(standings(director).last()).toContainText(/Dora.*Forfeited as director/);
});
