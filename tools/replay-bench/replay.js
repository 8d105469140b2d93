/* global document, requestAnimationFrame, MutationObserver, HTMLInputElement, window */
import { BluffhouseClient } from '@bluffhouse/client';
import { legalBids } from '@bluffhouse/liars-dice';
import { chromium } from '@playwright/test';
import { findChromium } from '../test/chromium.js';

const EVENTS = 2000;
const SEATS = 8;
const BIDS_A_ROUND = 70;
const OPENINGS = 9;
const SCRUBS = 40;

/** A full table whose every bid is the least raise, so that the game is long and its views are large. */
async function playLongGame(baseUrl) {
  const players = Array.from({ length: SEATS }, () => new BluffhouseClient({ baseUrl }));
  for (const [seat, player] of players.entries()) await player.account.createGuest(`Player ${seat + 1}`);
  const { id, code } = await players[0].games.create('liars-dice', { turnSeconds: 0, wildOnes: true, roundLimit: 28 });
  for (const player of players.slice(1)) await player.games.join(code);
  let view = await players[0].games.send(id, { type: 'StartGame' });
  while (view.status === 'playing') {
    const { turn, state } = view;
    const [least] = state.bids.length < BIDS_A_ROUND ? legalBids(view) : [];
    view = await players[state.toAct].games.send(
      id,
      least ? { type: 'PlaceBid', turn, ...least } : { type: 'CallBluff', turn },
    );
  }
  if (view.revision < EVENTS) throw new Error(`The game has only ${view.revision + 1} events.`);
  return view;
}

/** Runs in the page: notes when the table is first painted, counting from the start of the navigation. */
function watchOpening() {
  window.opened = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-label="The table"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Runs in the page: jumps the slider about, and times each jump until its step is painted. */
async function scrub(jumps) {
  const slider = document.querySelector('[aria-label="Position"]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  const times = [];
  for (let jump = 1; jump <= jumps; jump++) {
    const [at, start] = [(jump * 787) % slider.max, performance.now()];
    set.call(slider, at);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    while (!document.querySelector(`[data-revision="${at}"]`)) {
      if (performance.now() - start > 30_000) throw new Error(`Step ${at} was not shown.`);
      await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}

export async function measureReplay({ baseUrl, staff, signIn }) {
  const { id, revision } = await playLongGame(baseUrl);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--no-proxy-server'],
  });
  try {
    const openings = [];
    let page;
    for (let run = 0; run < OPENINGS; run++) {
      await page?.close();
      // A new context each time, so nothing is in the browser's cache.
      page = await browser.newPage({ baseURL: baseUrl, viewport: { width: 1280, height: 800 } });
      await page.request.post('/api/v1/sessions', { data: signIn });
      await page.addInitScript(watchOpening);
      await page.goto(`/admin/replay/?id=${id}`);
      openings.push(await page.evaluate(() => window.opened));
    }
    // As for a moderator who has the dashboard's scripts already. The timeline itself is never cached.
    const reopenings = [];
    for (let run = 0; run < OPENINGS; run++) {
      await page.goto('about:blank');
      await page.goto(`/admin/replay/?id=${id}`);
      reopenings.push(await page.evaluate(() => window.opened));
    }
    page.on('request', (request) => {
      if (request.url().includes(`/games/${id}`)) throw new Error('Scrubbing asked the server for something.');
    });
    const scrubs = await page.evaluate(scrub, SCRUBS);
    const audits = [];
    for (let run = 0; run < OPENINGS; run++) {
      const start = performance.now();
      const { verdict } = await staff.replays.audit(id);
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
