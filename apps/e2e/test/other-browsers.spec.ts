import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cleanup, findBrowserPrograms, isInCi } from '@bluffhouse/test-support';
import { expect, test } from './support/fixtures.js';
import { launchFirefox } from './support/other-browsers/firefox.js';
import { Visitor, type Control } from './support/other-browsers/visitor.js';
import { launchWebKit } from './support/other-browsers/webkit.js';

const { FIREFOX_PATH, WEBKIT_DRIVER_PATH, XVFB_PATH } = findBrowserPrograms();
const BROWSERS = [
  {
    name: 'WebKit',
    launch: launchWebKit,
    programs: [WEBKIT_DRIVER_PATH, XVFB_PATH],
    from: 'webkit2gtk-driver and xvfb',
  },
  { name: 'Firefox', launch: launchFirefox, programs: [FIREFOX_PATH], from: 'firefox-esr' },
];

test.use({ settings: { BOT_DELAY_MS: '0' } });

const RESULT: Control = ['heading', /win|draw/];
const ONWARD: Control = ['button', /^(Skip|Continue|See the results)$/];

/** Runs in the page, as its player. */
async function sendCommands(commands: object[]) {
  const { id } = await (await fetch(`/api/v1/codes/${new URLSearchParams(location.search).get('code')}`)).json();
  for (const command of commands) {
    const body = JSON.stringify({ id: crypto.randomUUID(), ...command });
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`/api/v1/games/${id}/commands`, { method: 'POST', headers, body });
    if (!response.ok) throw new Error(await response.text());
  }
}

/** Starts a short game against a bot. */
async function start(visitor: Visitor, url: string, game: RegExp, options: object) {
  await visitor.open(url);
  // This is offered, or the tables are listed, once the page's scripts have taken over.
  await expect.poll(() => visitor.text()).toMatch(/See who is playing|The room is quiet/);
  await visitor.tap('radio', game);
  await visitor.tap('button', /^Create a table$/);
  await visitor.find(['button', /^Change the rules$/]);
  await visitor.driver.run(sendCommands, [{ type: 'ChangeOptions', options }, { type: 'AddBot' }]);
  await visitor.tap('button', /^Start the game$/);
}

/** Uses whichever control is due until the result shows. Returns how many moves that took. */
async function playToTheEnd(visitor: Visitor, moves: Control[], makeMove: (move: Control) => Promise<void>) {
  for (let made = 0; ;) {
    const { control, point } = await visitor.find(RESULT, ONWARD, ...moves);
    if (control === RESULT) return made;
    if (control === ONWARD) await visitor.driver.tap(point);
    else await makeMove(control).then(() => made++);
  }
}

async function setDials(visitor: Visitor, group: string) {
  for (const number of [1, 2, 3]) await visitor.tap('radio', number === 1 ? /True/ : /False/, `${group} ${number}`);
}

for (const { name, launch, programs, from } of BROWSERS) {
  test.describe(`in ${name}`, () => {
    const cleanup = new Cleanup();
    let visitor: Visitor;

    test.beforeAll(async () => {
      if (programs.includes(undefined)) {
        const notice = `No ${name} was found. On Debian, install ${from}.`;
        if (isInCi()) throw new Error(notice);
        console.warn(`${notice} Its tests are SKIPPED.`);
        test.skip();
      }
      const home = mkdtempSync(join(tmpdir(), 'bluffhouse-browser-'));
      cleanup.add(() => rm(home, { recursive: true, force: true, maxRetries: 5 }));
      visitor = new Visitor(await launch(programs, home, cleanup));
    });
    test.afterEach(async () => {
      if (test.info().status !== 'failed' || !visitor) return;
      await test.info().attach('screen', { body: await visitor.driver.screenshot(), contentType: 'image/png' });
    });
    test.afterAll(() => cleanup.run());

    test('a game of Liar’s Dice is played, and its dice are checked', async ({ server }) => {
      await start(visitor, server.url, /Liar.s Dice/, { roundLimit: 2, turnSeconds: 0 });
      const moves: Control[] = [
        ['button', /^Bluff!$/],
        ['button', /^Bid /],
      ];
      expect(await playToTheEnd(visitor, moves, (move) => visitor.tap(...move))).toBeGreaterThanOrEqual(2);
      await visitor.tap('link', /^Check these dice$/);
      await visitor.find(['heading', /^These dice were fair$/]);
      expect(await visitor.text()).toContain('This browser’s number is among them');
      expect(await visitor.faults()).toEqual([]);
    });

    test('a game of Pants on Fire! is written, voted on and won', async ({ server }) => {
      await start(visitor, server.url, /Pants on Fire/, { rounds: 1, turnSeconds: 0, writeSeconds: 0 });
      for (const number of [1, 2, 3]) await visitor.fill(new RegExp(`^Story ${number}`), `tale ${number}`);
      await setDials(visitor, 'Mark for story');
      await visitor.tap('button', /^Hand in my stories$/);
      const votes = await playToTheEnd(visitor, [['radio', /True/, 'Vote on story 1']], async () => {
        await setDials(visitor, 'Vote on story');
        await visitor.tap('button', /^Lock in my votes$/);
        await visitor.find(ONWARD, RESULT);
      });
      expect(votes).toBe(1);
      await expect.poll(() => visitor.text()).toMatch(/\d+\s+chips?/);
      expect(await visitor.faults()).toEqual([]);
    });
  });
}
