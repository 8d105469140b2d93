import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { family, isRunning, killNow, postgresPid, postgresPidFile, until } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { startEmbeddedPostgres } from './index.js';

describe('the embedded Postgres', () => {
  let folder, dataDir, started, children;

  async function start(options = {}) {
    const server = await startEmbeddedPostgres({ dataDir, ...options });
    started.push(server);
    return server;
  }

  async function query(url, text) {
    const sql = postgres(url, { max: 1, connect_timeout: 5 });
    try {
      return [...(await sql.unsafe(text).values())].flat();
    } finally {
      await sql.end();
    }
  }
  const remember = (url) => query(url, "create table notes as select 'Zoë 🎲' as text");
  const expectRemembered = async (url) => expect(await query(url, 'select * from notes')).toEqual(['Zoë 🎲']);

  async function startInAnotherProcess() {
    const script = `
      import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
      console.log((await startEmbeddedPostgres({ dataDir: process.argv[1] })).url);`;
    const node = spawn(process.execPath, ['--input-type=module', '-e', script, dataDir], { cwd: __dirname });
    children.push(node);
    const [url] = await once(node.stdout, 'data');
    return { node, url: String(url).trim() };
  }

  beforeEach(() => {
    // Private, as a home folder is, and too deep for a socket's address.
    folder = fs.mkdtempSync(join(tmpdir(), 'embedded-'));
    dataDir = join(folder, 'a long name with spaces '.repeat(5), 'data');
    started = [];
    children = [];
  });
  afterEach(async () => {
    for (const child of children) child.kill('SIGKILL');
    for (const server of started) await server.stop();
    fs.rmSync(folder, { recursive: true });
  });

  it('is durable, speaks UTF-8, and admits only its owner', async () => {
    const { url } = await start();
    const names = ['fsync', 'synchronous_commit', 'server_encoding', 'listen_addresses', 'unix_socket_directories'];
    const settings = await query(url, `select ${names.map((name) => `current_setting('${name}')`)}`);
    expect(settings).toEqual(['on', 'on', 'UTF8', '127.0.0.1', '']);

    const guessed = Object.assign(new URL(url), { password: 'guess' }).href;
    await expect(query(guessed, 'select 1')).rejects.toThrow('password authentication failed');
    const modes = [folder, dataDir, join(dataDir, 'postgres.password')].map((path) => fs.statSync(path).mode & 0o777);
    expect(modes).toEqual([0o700, 0o700, 0o600]);
  });

  it('stops all its processes, and keeps its data for the next start', async () => {
    const first = await start();
    await remember(first.url);
    const processes = family(postgresPid(dataDir));
    await first.stop();
    expect(processes.filter(isRunning)).toEqual([]);
    await expectRemembered((await start()).url);
  });

  it('lets exactly one of several starts have a folder, and leaves that one alone', async () => {
    const outcomes = await Promise.allSettled([start(), start(), start()]);
    const refusals = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason.message] : []));
    expect(refusals).toEqual(Array(2).fill(expect.stringContaining('Another Bluffhouse server is using')));
    expect(await query(started[0].url, 'select 1')).toEqual([1]);
  });

  it('takes over from a Postgres whose Node was killed', async () => {
    const { node, url } = await startInAnotherProcess();
    await remember(url);
    const orphan = postgresPid(dataDir);
    node.kill('SIGKILL');
    await once(node, 'exit');
    expect(isRunning(orphan)).toBe(true);

    await expectRemembered((await start()).url);
    expect(isRunning(orphan)).toBe(false);
  });

  it('recovers after everything was killed, and spares a process that has the old id', async () => {
    const { node, url } = await startInAnotherProcess();
    await remember(url);
    killNow(family(node.pid));
    // Postgres itself would be fooled only by a process of its own account.
    const { uid, gid } = fs.statSync(postgresPidFile(dataDir));
    const bystander = spawn('sleep', ['100'], { uid, gid, cwd: '/' });
    children.push(bystander);
    const record = fs.readFileSync(postgresPidFile(dataDir), 'utf8');
    fs.writeFileSync(postgresPidFile(dataDir), record.replace(/^\d+/, String(bystander.pid)));

    await expectRemembered((await start()).url);
    expect(isRunning(bystander.pid)).toBe(true);
  });

  it('opens a copy of a live folder without stopping the original', async () => {
    await remember((await start()).url);
    const original = postgresPid(dataDir);
    execFileSync('cp', ['-R', dataDir, join(folder, 'copy')]);
    await expectRemembered((await start({ dataDir: join(folder, 'copy') })).url);
    expect(isRunning(original)).toBe(true);
  });

  it('comes back at the same address when it dies', async () => {
    const notices = [];
    const { url } = await start({ onNotice: (text) => notices.push(text) });
    await remember(url);
    killNow([postgresPid(dataDir)]);
    await until('the restart', () => notices.includes('Postgres is back.'));
    await expectRemembered(url);
  });

  it('can be interrupted while it creates its files, and then started', async () => {
    const interruption = new AbortController();
    const starting = start({ signal: interruption.signal });
    await until('the log', () => fs.existsSync(join(dataDir, 'postgres.log')));
    interruption.abort();
    await expect(starting).rejects.toThrow(/abort/);
    expect(await query((await start()).url, 'select 1')).toEqual([1]);
  });

  it('says which version a folder needs when there is none to be had', async () => {
    fs.mkdirSync(join(dataDir, 'postgres/data'), { recursive: true });
    fs.writeFileSync(join(dataDir, 'postgres/data/PG_VERSION'), '99\n');
    await expect(start({ env: {} })).rejects.toThrow('made by Postgres 99');
  });

  it('names DATA_DIR when it is not a folder', async () => {
    fs.writeFileSync(join(folder, 'file'), '');
    await expect(start({ dataDir: join(folder, 'file') })).rejects.toThrow(/file \(DATA_DIR\) cannot be used/);
  });
});
