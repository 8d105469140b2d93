import { BluffhouseClient, type GameView } from '@bluffhouse/client';
import { legalBids } from '@bluffhouse/liars-dice';
import { findChromium } from '@bluffhouse/test-support';
import { type Browser, chromium, type Page } from '@playwright/test';
import { scrub, watchOpening } from './in-page.js';
import type { Site } from './server.js';
import type { Timing } from './timing.js';

const EVENTS = 2000;
const SEATS = 8;
const BIDS_A_ROUND = 70;
const OPENINGS = 9;
const SCRUBS = 40;

/** A full table whose every bid is the least raise, so that the game is long and its views are large. */
async function playLongGame(baseUrl: string): Promise<GameView> {
  const host = new BluffhouseClient({ baseUrl });
  const guests = Array.from({ length: SEATS - 1 }, () => new BluffhouseClient({ baseUrl }));
  const players = [host, ...guests];
  for (const [seat, player] of players.entries()) await player.account.createGuest(`Player ${seat + 1}`);
  const { id, code } = await host.games.create('liars-dice', { turnSeconds: 0, wildOnes: true, roundLimit: 28 });
  if (!code) throw new Error('The host was not shown the code.');
  for (const guest of guests) await guest.games.join(code);
  let view = await host.games.send<'liars-dice'>(id, { type: 'StartGame' });
  while (view.status === 'playing') {
    const { turn, state, options } = view;
    const player = players.find((_, seat) => seat === state?.toAct);
    if (!state || !player) throw new Error("It is nobody's turn.");
    const [least] = state.bids.length < BIDS_A_ROUND ? legalBids({ options, state }) : [];
    view = await player.games.send<'liars-dice'>(
      id,
      least ? { type: 'PlaceBid', turn, ...least } : { type: 'CallBluff', turn },
    );
  }
  if (view.revision < EVENTS) throw new Error(`The game has only ${view.revision + 1} events.`);
  return view;
}

/** In a new context, so nothing is in the browser's cache. */
async function newStaffPage(browser: Browser, { baseUrl, signIn }: Site): Promise<Page> {
  const page = await browser.newPage({ baseURL: baseUrl, viewport: { width: 1280, height: 800 } });
  await page.request.post('/api/v1/sessions', { data: signIn });
  await page.addInitScript(watchOpening);
  return page;
}

async function timeOpening(page: Page, gameId: string): Promise<number> {
  await page.goto(`/admin/replay/?id=${gameId}`);
  return page.evaluate(() => window.opened);
}

export async function measureReplay(site: Site): Promise<Timing[]> {
  const { id, revision } = await playLongGame(site.baseUrl);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--no-proxy-server'],
  });
  try {
    let page = await newStaffPage(browser, site);
    const openings = [await timeOpening(page, id)];
    while (openings.length < OPENINGS) {
      await page.close();
      page = await newStaffPage(browser, site);
      openings.push(await timeOpening(page, id));
    }
    // As for a moderator who has the dashboard's scripts already. The timeline itself is never cached.
    const reopenings: number[] = [];
    for (let run = 0; run < OPENINGS; run++) {
      await page.goto('about:blank');
      reopenings.push(await timeOpening(page, id));
    }
    page.on('request', (request) => {
      if (request.url().includes(`/games/${id}`)) throw new Error('Scrubbing asked the server for something.');
    });
    const scrubs = await page.evaluate(scrub, SCRUBS);
    const audits: number[] = [];
    for (let run = 0; run < OPENINGS; run++) {
      const start = performance.now();
      const { verdict } = await site.staff.replays.audit(id);
      if (verdict !== 'agrees') throw new Error('The audit failed an honest game.');
      audits.push(performance.now() - start);
    }
    return [
      { what: `Open a replay of ${revision + 1} events, with an empty cache`, times: openings, targetMs: 1000 },
      { what: 'Open it with the pages in the cache', times: reopenings, targetMs: 1000 },
      { what: 'Scrub to a far step', times: scrubs, targetMs: 100 },
      { what: 'Audit it', times: audits, targetMs: 1000 },
    ];
  } finally {
    await browser.close();
  }
}
