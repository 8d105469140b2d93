import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import postgres from 'postgres';
import { freshDatabase } from '../../../tools/test/database.js';
import { migrate, openDatabase } from './index.js';

describe('openDatabase', () => {
  let url, sql, db;

  const cutConnections = () => sql`
    select pg_terminate_backend(pid, 5000) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`;

  beforeEach(async () => {
    url = await freshDatabase();
    await migrate(url);
    sql = postgres(url, { max: 1 });
  });
  afterEach(() => Promise.all([db.$disconnect(), sql.end()]));

  it('keeps text and times as given, whatever the time zone of the database', async () => {
    await sql`alter database ${sql(new URL(url).pathname.slice(1))} set timezone to 'Asia/Tokyo'`;
    db = openDatabase(url);
    const player = { id: randomUUID(), name: "Zoë 🎲'; --", createdAt: new Date('2026-01-02T03:04:05.678Z') };
    expect(await db.player.create({ data: player })).toMatchObject(player);
    expect([...(await sql`select name, created_at from core.players`.values())]).toEqual([
      [player.name, player.createdAt],
    ]);
  });

  it('carries on after losing an idle connection, and one in a transaction', async () => {
    db = openDatabase(url);
    await db.player.count();
    expect(await cutConnections()).not.toHaveLength(0);
    const cutShort = db.$transaction(async (transaction) => {
      await transaction.player.create({ data: { id: randomUUID(), name: 'Ann' } });
      await cutConnections();
    });
    await expect(cutShort).rejects.toThrow();
    expect(await db.player.count()).toBe(0);
  });

  it('gives up on a slow query', async () => {
    db = openDatabase(url, { queryMs: 200 });
    await expect(db.$executeRaw`select pg_sleep(100)`).rejects.toThrow(/timeout/);
  });

  it('gives up on a server that never answers', async () => {
    const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
    await once(silent, 'listening');
    db = openDatabase(`postgres://someone@127.0.0.1:${(silent.address() as any).port}/none`, { connectMs: 200 });
    await expect(db.player.count()).rejects.toThrow(/timeout/);
    silent.close();
  });
});
