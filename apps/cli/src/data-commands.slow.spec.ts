import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRunningPostgres } from '@bluffhouse/embedded-postgres';
import { BLUFFHOUSE, type Installation, until } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { WebSocket } from 'ws';
import { freshDatabase } from '../../../tools/test/database.js';
import { Table, call, useInstallations } from '../test/support.js';

const install = useInstallations('server');
const LONG_MS = 300_000;

async function finish(installation: Installation, words: string[], settings = {}): Promise<[unknown, string]> {
  const run = installation.run(settings, [...BLUFFHOUSE, ...words]);
  return [await run.exited, run.output];
}
const saying = (code: number, words: string) => [code, expect.stringContaining(words)];

describe('bluffhouse backup and restore', () => {
  it(
    'move a running installation to another, even after kill -9 of the restore',
    async () => {
      const [old, next, folder] = [install(), install(), install().dataDir];
      const file = join(folder, 'games.backup.gz');
      expect(await finish(old, ['backup', file])).toEqual(saying(1, 'There is no data in'));
      const server = old.run();
      const table = await Table.open(await server.address());
      await table.move();
      const view = await table.view();
      expect(await finish(old, ['backup', file])).toEqual(saying(0, 'Backed up 1 game, 6 events'));
      expect(await finish(old, ['restore', file])).toEqual(saying(1, 'already has players or games'));
      await server.stop();
      expect(await finish(old, ['backup', file])).toEqual(saying(1, 'add --force'));
      expect(await finish(old, ['backup', '--force', file])).toEqual(saying(0, 'Backed up 1 game'));
      expect(await findRunningPostgres(old.dataDir)).toBeUndefined();

      const cut = join(folder, 'cut.gz');
      writeFileSync(cut, readFileSync(file).subarray(0, -1));
      expect(await finish(next, ['restore', cut])).toEqual(saying(1, 'is cut short'));
      expect(await finish(next, ['restore', '--check', file])).toEqual(saying(0, 'is whole: 1 game, 6 events'));
      expect(readdirSync(next.dataDir)).toEqual([]);

      const killed = next.run({}, [...BLUFFHOUSE, 'restore', file]);
      const sql = postgres(await until('its Postgres', () => findRunningPostgres(next.dataDir)));
      await until('its first table', async () => (await sql`select from pg_tables where schemaname = 'core'`).length);
      process.kill(killed.pid, 'SIGKILL');
      await sql.end();
      expect(await finish(next, ['start'])).toEqual(saying(1, 'run "bluffhouse restore" again'));
      expect(await finish(next, ['restore', file])).toEqual(saying(0, 'Restored.'));
      table.url = await next.run().address();
      expect(await table.view()).toMatchObject({ seats: view.seats, state: view.state });
      expect((await table.playToTheEnd()).status).toBe('finished');
    },
    LONG_MS,
  );

  it.each([
    [['backup', '/nowhere/games.gz'], 'Cannot write /nowhere/games.gz: there is no such file or folder.\n'],
    [['restore', '/nowhere/games.gz'], 'Cannot read /nowhere/games.gz: there is no such file or folder.\n'],
    [['restore', 'docs'], 'docs is not a file.\n'],
    [['verify', 'ABCDEF'], '"ABCDEF" is neither a file nor the id of a game.\n'],
  ])('refuse %j', async (words, message) => {
    expect(await finish(install(), words)).toEqual([1, message]);
  });
});

describe('bluffhouse verify', () => {
  it(
    'audits a game in the log and as a file, and tells by its exit code',
    async () => {
      const [installation, elsewhere] = [install(), install()];
      const settings = { DATABASE_URL: await freshDatabase() };
      const table = await Table.open(await installation.run(settings).address());
      const [, live] = await finish(installation, ['verify', table.id.toUpperCase()], settings);
      expect(live).toContain('still being played');
      const { fairness } = await table.playToTheEnd();
      expect(live).not.toContain(fairness.seed);

      const game = await call(table.url, `/games/${table.id}/file`, table.acknowledged[0].token);
      const file = join(installation.dataDir, 'game.json');
      writeFileSync(file, JSON.stringify(game));
      const agreed = await finish(elsewhere, ['verify', file]);
      expect(agreed).toEqual(saying(0, `All ${game.events.length} events agree.`));
      expect(agreed[1]).toContain(fairness.commitment);
      expect(existsSync(join(elsewhere.dataDir, 'postgres'))).toBe(false);

      const sql = postgres(settings.DATABASE_URL);
      await sql`update log.events set data = jsonb_set(data::jsonb, '{hands,0,0}', '7')::text where revision = 4`;
      await sql.end();
      expect(await finish(installation, ['verify', table.id], settings)).toEqual(saying(3, 'differs at revision 4'));
    },
    LONG_MS,
  );
});

describe('bluffhouse admin', () => {
  it(
    'creates an admin, and a reset signs them out of a running server',
    async () => {
      const installation = install();
      const url = await installation.run().address();
      const [code, output] = await finish(installation, ['admin', 'create', 'Root']);
      const [, password] = /shown only once: (\S+)/.exec(output)!;
      const { token } = await call(url, '/sessions', '', { username: 'root', password });
      expect([code, (await call(url, '/me', token)).role]).toEqual([0, 'admin']);
      expect(await finish(installation, ['admin', 'create', 'root'])).toEqual(saying(1, 'is taken'));
      expect(await finish(installation, ['admin', 'reset-password', 'rot'])).toEqual(saying(1, 'Admins: admin, root.'));

      async function reset(input: string) {
        const args = [BLUFFHOUSE[1], 'admin', 'reset-password', 'root', '--password-stdin'];
        const child = spawn(BLUFFHOUSE[0], args, { env: { PATH: process.env.PATH, DATA_DIR: installation.dataDir } });
        let printed = '';
        for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
        child.stdin.end(input);
        return [(await once(child, 'close'))[0], printed];
      }
      const headers = { authorization: `Bearer ${token}` };
      const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`, { headers });
      const closed = once(socket, 'close');
      expect(await reset('short\n')).toEqual(saying(1, 'Must be at least'));
      expect(await reset('a longer password\n')).toEqual([
        0,
        '"root" has a new password, and is signed out everywhere.\n',
      ]);
      expect((await closed)[0]).toBe(4401);
      await expect(call(url, '/me', token)).rejects.toThrow(/^401/);
      await expect(call(url, '/sessions', '', { username: 'root', password })).rejects.toThrow(/^401/);
      const again = await call(url, '/sessions', '', { username: 'root', password: 'a longer password' });
      const { entries } = await call(url, '/admin/log', again.token);
      expect(entries.map(({ action }) => action)).toEqual(['command-line-password', 'command-line-admin']);
    },
    LONG_MS,
  );

  it.each([['hunter2hunter2'], ['--password=hunter2hunter2']])('neither takes nor prints %s', async (word) => {
    const [code, output] = await finish(install(), ['admin', 'create', 'root', word]);
    expect([code, output.includes('hunter2')]).toEqual([2, false]);
  });
});
