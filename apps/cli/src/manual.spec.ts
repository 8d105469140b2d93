import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, until } from '@bluffhouse/test-support';
import { BluffhouseClient } from '../../../libs/client/src/index.js';
import { useInstallations } from '../test/support.js';

const install = useInstallations('server');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
/** As GitHub makes them of a page's headings. */
const anchorsOf = (page) =>
  [
    ...read(page)
      .replace(/```.*?```/gs, '')
      .matchAll(/^#+ (.+)/gm),
  ].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the manual', () => {
  const pages = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));

  it('lists every page in the README, and has no broken link', () => {
    expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
    const isBroken = (page, link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    };
    const broken = ['README.md', ...pages].flatMap((page) =>
      [...read(page).matchAll(/\]\((?!http)([^)]+)/g)].flatMap(([, link]) =>
        isBroken(page, link) ? [`${page}: ${link}`] : [],
      ),
    );
    expect(broken).toEqual([]);
  });

  it('has a bot that plays a game to its end', async () => {
    const baseUrl = await install().run({ BOT_DELAY_MS: '0' }).address();
    const { account, games } = new BluffhouseClient({ baseUrl });
    await account.createGuest('Host');
    const { id, code } = await games.create('liars-dice');
    const [, source] = /```js\n(.*?)```/s.exec(read('docs/api.md'))!;
    const args = ['--input-type=module', '--eval', source, 'bot.mjs', code!, baseUrl];
    const bot = promisify(execFile)(process.execPath, args, { cwd: ROOT });

    await until('the bot to sit down', async () => (await games.get(id)).seats.length === 2);
    await games.send(id, { type: 'StartGame' });
    await games.send(id, { type: 'LeaveGame' });
    expect(await bot).toEqual({ stdout: 'The game is over. My rank: 1\n', stderr: '' });
  });

  it('has a consumer of the feed that prints each result once, though it is stopped in between', async () => {
    const installation = install();
    const SITE = await installation.run({ BOT_DELAY_MS: '0', ADMIN_PASSWORD: 'only for the tests' }).address();
    const { account, games, keys } = new BluffhouseClient({ baseUrl: SITE });
    await account.signIn({ username: 'admin', password: 'only for the tests' });
    const { key: KEY } = await keys.create({ name: 'Results', scopes: ['feed'] });
    const [, source] = /```js\n(.*?)```/s.exec(read('docs/integrations.md'))!;
    const PLACE = join(installation.dataDir, 'place.txt');
    const place = () => (existsSync(PLACE) ? readFileSync(PLACE, 'utf8') : '');

    for (let runs = 0; runs < 2; runs++) {
      const { id } = await games.create('liars-dice', { roundLimit: 1 });
      for (const type of ['AddBot', 'StartGame']) await games.send(id, { type });
      await until('the game to end', async () => {
        const { status, turn, state } = await games.get(id);
        const move = state.bid ? { type: 'CallBluff' } : { type: 'PlaceBid', quantity: 10, face: 6 };
        if (status === 'playing' && state.toAct === 0) await games.send(id, { ...move, turn });
        return status === 'finished';
      });
      const [before, env] = [place(), { SITE, KEY, PLACE }];
      const consumer = promisify(execFile)(process.execPath, ['--input-type=module', '--eval', source], {
        cwd: ROOT,
        env,
      });
      await until('the consumer to move on', () => Number(place()) > Number(before)).finally(() =>
        consumer.child.kill(),
      );
      const winner = (await games.get(id)).seats.find(({ rank }) => rank === 1);
      await expect(consumer).rejects.toMatchObject({ stdout: `${winner.name} won ${id}\n`, stderr: '' });
    }
  });
});
