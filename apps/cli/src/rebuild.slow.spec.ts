import { findRunningPostgres } from '@bluffhouse/embedded-postgres';
import { BLUFFHOUSE, until } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { Table, useInstallations } from '../test/support.js';

const install = useInstallations('server');

describe('bluffhouse rebuild', () => {
  it('works beside a running server and without one, and counts nothing twice after kill -9', async () => {
    const installation = install();
    const rebuild = (...words: string[]) => installation.run({}, [...BLUFFHOUSE, 'rebuild', ...words]);
    const tooEarly = rebuild();
    expect(await tooEarly.exited).toBe(1);
    expect(tooEarly.output).toContain('There is no data in');

    const server = installation.run();
    const table = await Table.open(await server.address());
    await table.playToTheEnd();
    const events = (await table.events()).length;
    const sql = postgres((await findRunningPostgres(installation.dataDir))!, { onnotice: () => {} });
    const players = async () => [...(await sql`select * from read.stat_players order by player_id`)];
    await until('the stats', async () => (await players()).length === 2);
    const live = await players();

    // Frozen, the server leaves the batch to the command, which is held at the last table that a batch writes.
    await sql.unsafe(`
      create function hold() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(7); return new; end';
      create trigger hold before insert on read.stat_site execute function hold();
      update read.stat_players set played = 99`);
    const holder = await sql.reserve();
    await holder`select pg_advisory_lock(7)`;
    process.kill(server.pid, 'SIGSTOP');
    try {
      const killed = rebuild('stats');
      await until(
        'the batch',
        async () => (await sql`select from pg_locks where objid = 7 and not granted`).length > 0,
      );
      process.kill(killed.pid, 'SIGKILL');
      await holder`select pg_advisory_unlock(7)`;
      expect(await players()).toEqual([]);
    } finally {
      process.kill(server.pid, 'SIGCONT');
    }
    await until('the server to finish the rebuild', async () => (await players()).length === 2);
    expect(await players()).toEqual(live);

    const beside = rebuild('stats');
    expect(await beside.exited).toBe(0);
    expect(beside.output).toContain(`stats: rebuilt from ${events} events\n`);
    expect(beside.output).not.toContain('live-games');
    expect(await players()).toEqual(live);
    await sql.end({ timeout: 0 });

    await server.stop();
    const alone = rebuild();
    expect(await alone.exited).toBe(0);
    for (const name of ['stats', 'live-games'])
      expect(alone.output).toContain(`${name}: rebuilt from ${events} events`);
    expect(await findRunningPostgres(installation.dataDir)).toBeUndefined();

    const misspelt = rebuild('stat');
    expect(await misspelt.exited).toBe(1);
    expect(misspelt.output).toMatch(/^There is no projection called "stat". Choose from: .*stats/);
  }, 300_000);
});
