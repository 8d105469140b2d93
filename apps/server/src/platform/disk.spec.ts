import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { WebSocket } from 'ws';
import { BluffhouseClient } from '../../../../libs/client/src/index.js';
import { restoreClock, skipTo } from '../../test/clock.js';
import { eventually, outcome, plainMove, TestServer } from '../../test/harness.js';
import { useLog } from '../../test/log.js';
import { ON_POSTGRES } from '../../test/stores.js';

/** Makes Postgres give the error of a full disk. apps/cli/src/full-disk.slow.spec.ts fills a real one, where it may. */
function runOutOfRoom(sql, table) {
  const raise = `language plpgsql as $$ begin raise disk_full; end $$`;
  return sql.unsafe(`
    create schema fault;
    create function fault.no_row() returns trigger ${raise};
    create function fault.no_table() returns event_trigger ${raise};
    create trigger no_row before insert on ${table} execute function fault.no_row();
    create event trigger no_table on ddl_command_start when tag in ('CREATE TABLE AS')
      execute function fault.no_table()`);
}

describe.each(['log.events', 'core.players'])('when Postgres has no room for a row of %s', (table) => {
  const log = useLog();
  const FULL = '503 storage-full';

  it('refuses commands by that name, is not ready, and goes on unaided with nothing lost', async () => {
    const server = await TestServer.start({ ...ON_POSTGRES, LOG_LEVEL: 'warn' });
    const sql = postgres(server.env.DATABASE_URL, { onnotice: () => undefined });
    const readiness = async () => outcome(await server.request('GET', '/health/ready'));
    let live;
    try {
      const { id, players, view } = await server.table();
      const opener = players[view.state.toAct];
      const bid = { id: randomUUID(), ...plainMove(view) };
      await runOutOfRoom(sql, table);

      const newGuest = () => server.request('POST', '/guests', { name: 'Ann' });
      const first = await (table === 'log.events' ? opener.send(id, bid) : newGuest());
      expect([outcome(first), first.body.detail]).toEqual([FULL, expect.stringContaining('disk is full')]);
      expect([await opener.send(id, bid), await newGuest()].map(outcome)).toEqual([FULL, FULL]);
      live = new BluffhouseClient({ baseUrl: server.url, token: opener.token }).live({ WebSocket });
      await expect(live.send(id, plainMove(view))).rejects.toMatchObject({ code: 'storage-full' });
      await eventually(async () => (await readiness()) === FULL);
      expect(await players[0].view(id)).toEqual(view);

      await sql`drop schema fault cascade`;
      await eventually(async () => (await readiness()) === '200');
      expect((await opener.act(id, bid)).revision).toBe(view.revision + 1);
      expect(log.lines().filter(({ msg }) => msg.includes('disk'))).toMatchObject([
        { level: 'error', msg: expect.stringMatching(/^The disk is full/) },
        { level: 'warn', msg: 'The disk has room again' },
      ]);
    } finally {
      live?.close();
      await Promise.all([server.stop(), sql.end()]);
    }
  });
});

it('lets no clock run out against a player who could not move', async () => {
  const server = await TestServer.start({ LOG_LEVEL: 'silent' });
  const sql = postgres(server.env.DATABASE_URL, { onnotice: () => undefined });
  try {
    const { id, players, view } = await server.table({ options: { turnSeconds: 8 } });
    await runOutOfRoom(sql, 'core.players');
    expect((await server.request('POST', '/guests', { name: 'Ann' })).status).toBe(503);
    skipTo(view.deadline);
    await sql`drop schema fault cascade`;
    const next = await eventually(async () => (await players[0].events(id))[view.revision + 1]);
    expect(next.type).toBe('ClockExtended');
  } finally {
    restoreClock();
    await Promise.all([server.stop(), sql.end()]);
  }
});
