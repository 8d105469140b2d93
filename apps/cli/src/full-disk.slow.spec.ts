import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BLUFFHOUSE, until } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { findRunningPostgres } from '../../../libs/embedded-postgres/src/index.js';
import { call, Table, takePort, useInstallations } from '../test/support.js';

jest.setTimeout(180_000);

const MIB = 1024 * 1024;
const disk = mkdtempSync(join(tmpdir(), 'bluffhouse-disk-'));
const [DATA_DIR, filler] = [join(disk, 'data'), join(disk, 'filler')];
const mount = () => spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', disk]).status === 0;
const unmount = () => spawnSync('umount', ['--lazy', disk]);
const canMount = mount() && Boolean(unmount());
if (!canMount) {
  rmSync(disk, { recursive: true });
  console.warn('Skipped: the tests on a real full disk, which must be allowed to mount a tmpfs.');
}

/** Takes all the room but about `leftBytes`. */
function fill(leftBytes = 0) {
  const chunk = Buffer.alloc(MIB);
  try {
    while (!leftBytes || statfsSync(disk).bavail * statfsSync(disk).bsize > leftBytes) appendFileSync(filler, chunk);
  } catch (error) {
    if (error.code !== 'ENOSPC') throw error;
  }
}

const readiness = async (url) => (await (await fetch(`${url}/health/ready`)).json()).code ?? 'ready';
const untilIt = (url, wanted) => until(wanted, async () => (await readiness(url)) === wanted);
const FULL = /^503 .*"storage-full".*disk is full/;

/** Every acknowledged move is there, and the game can be played out. */
async function expectNothingLost(table) {
  expect(await table.view()).toMatchObject({ revision: table.acknowledged.at(-1).view.revision });
  expect((await table.playToTheEnd()).status).toBe('finished');
}

(canMount ? describe : describe.skip)('on a real disk that fills up', () => {
  const install = useInstallations('server');
  beforeEach(() => expect(mount()).toBe(true));
  afterEach(unmount);
  afterAll(() => rmSync(disk, { recursive: true }));

  async function playing(settings = {}) {
    const installation = install();
    const run = installation.run({ DATA_DIR, ADMIN_PASSWORD: 'only for the tests', ...settings });
    const url = await run.address();
    const table = await Table.open(url);
    await table.move();
    const [{ token }] = table.acknowledged;
    const send = () => table.send(token, { id: crypto.randomUUID(), type: 'LeaveGame' });
    return { installation, run, url, table, send };
  }

  it('stops play while Postgres still has room, and lets staff say so', async () => {
    const { run, url, table, send } = await playing();
    fill(30 * MIB);
    await untilIt(url, 'storage-full');
    await expect(send()).rejects.toThrow(FULL);
    expect((await table.view()).status).toBe('playing');
    const admin = await call(url, '/sessions', '', { username: 'admin', password: 'only for the tests' });
    const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' };
    await fetch(`${url}/api/v1/admin/notice`, { method: 'PUT', headers, body: '{"text":"Back soon"}' });
    expect((await call(url, '/notice')).notice.text).toBe('Back soon');
    expect(run.output).toContain('The disk is full');

    rmSync(filler);
    await untilIt(url, 'ready');
    await expectNothingLost(table);
  });

  it('names the cause when the write-ahead log has stopped Postgres, and recovers unaided', async () => {
    const { run, url, table, send } = await playing();
    const sql = postgres(await findRunningPostgres(DATA_DIR), { max: 1 });
    await sql`select 1`;
    fill();
    // As if the disk had filled between two measurements, just as the log needed a new file.
    await expect(sql`select pg_logical_emit_message(true, 'test', repeat('x', 64000000))`).rejects.toThrow();
    await sql.end({ timeout: 0 });
    await until('Postgres to stay down', () => (fill(), run.output.includes('Postgres will start once there is room')));
    await expect(send()).rejects.toThrow(FULL);
    await expect(table.view()).rejects.toThrow(FULL);
    expect(await readiness(url)).toBe('storage-full');
    expect((await fetch(`${url}/health/live`)).status).toBe(200);

    rmSync(filler);
    await untilIt(url, 'ready');
    await expectNothingLost(table);
  });

  it("takes Postgres's word for it when the data files of a disk that it cannot see are full", async () => {
    const first = await playing();
    const sql = postgres(await findRunningPostgres(DATA_DIR), { max: 1 });
    await sql`alter role current_user set bluffhouse.data_folder = ''`;
    await sql.end();
    const { run, url, table, send } = await playing({ DATABASE_URL: await findRunningPostgres(DATA_DIR) });
    fill();
    await expect(table.playToTheEnd()).rejects.toThrow(FULL);
    await untilIt(url, 'storage-full');
    await expect(send()).rejects.toThrow(FULL);

    rmSync(filler);
    await untilIt(url, 'ready');
    await expectNothingLost(table);
    await run.stop();
    await first.run.stop();
  });

  it('says why it cannot start, the first time and later, and starts once there is room', async () => {
    const expectRefusal = async (leftBytes) => {
      fill(leftBytes);
      const run = install().run({ DATA_DIR });
      expect([await run.exited, run.output]).toEqual([1, expect.stringMatching(/^The disk that holds .* is full\./)]);
      rmSync(filler);
    };
    await expectRefusal(0);
    await expectRefusal(10 * MIB);
    const { installation, run, table } = await playing();
    await run.stop();
    await expectRefusal(0);
    table.url = await installation.run({ DATA_DIR }).address();
    await expectNothingLost(table);
  });

  it('plays on while its own log cannot be written, and logs again afterwards', async () => {
    const [file, { port: PORT, release }] = [join(disk, 'log'), await takePort()];
    await release();
    install().run({ PORT, LOG_LEVEL: 'info' }, ['sh', '-c', 'exec "$@" start >> "$0"', file, ...BLUFFHOUSE]);
    const url = `http://127.0.0.1:${PORT}`;
    await until('the server', () => readiness(url).catch(() => undefined));
    fill();
    const table = await Table.open(url);
    await table.playToTheEnd();
    expect(readFileSync(file, 'utf8').match(/\/commands"/g)?.length ?? 0).toBeLessThan(table.acknowledged.length);
    rmSync(filler);
    await call(url, '/catalog');
    await until('the log', () => readFileSync(file, 'utf8').includes('/api/v1/catalog'));
  });
});
