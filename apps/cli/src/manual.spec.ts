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
});
