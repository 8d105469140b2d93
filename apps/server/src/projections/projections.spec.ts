import { randomUUID } from 'node:crypto';
import { openDatabase } from '@bluffhouse/db';
import { seededRandom } from '@bluffhouse/engine/testing';
import { randomGame } from '../../../../libs/games/liars-dice/test/positions.js';
import * as pants from '../../../../libs/games/pants-on-fire/test/table.js';
import { eventually, playOut, succeeded, TestServer, type TestPlayer } from '../../test/harness.js';
import { amend, Stage } from '../../test/scripted.js';
import { itOnPostgres } from '../../test/stores.js';
import { statsProjection } from '../stats/stats.projection.js';

let stage: Stage;
let players: TestPlayer[];

const diceGame = (seed: number) => amend(randomGame({ players: 2 + (seed % 3), options: { roundLimit: 3 }, seed }));
const pantsGame = (seed: number) =>
  amend(pants.playOut(pants.start(3, { scoring: 'advanced', rounds: 1 }, seed), seed));
const rebuild = async (name: string, admin = stage.admin) =>
  succeeded(await admin.post(`/admin/projections/${name}/rebuild`));
const statsOf = async (player: TestPlayer) => succeeded(await player.get(`/players/${player.id}/stats`));

/** Holds every batch that ends a game at the last table that it writes, until the returned function is called. */
async function holdBatches(table = 'stat_site') {
  const holder = await stage.sql.reserve();
  await holder`select pg_advisory_lock(7)`;
  await holder.unsafe(`create or replace trigger hold before insert on read.${table} execute function hold()`);
  return async () => {
    await holder`select pg_advisory_unlock(7)`;
    holder.release();
  };
}
const heldBackends = () => stage.sql`
  select pid from pg_locks join pg_stat_activity using (pid)
  where objid = 7 and not granted and datname = current_database()`;
const heldBatch = () => eventually(async () => (await heldBackends())[0]?.pid);

beforeAll(async () => {
  stage = await Stage.open({ LOG_LEVEL: 'silent' });
  await stage.sql`create function hold() returns trigger language plpgsql as
    'begin perform pg_advisory_xact_lock(7); return new; end'`;
  players = await Promise.all(['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => stage.server.account(name)));
  const random = seededRandom(1);
  const games = [];
  for (let seed = 0; seed < 14; seed++) {
    const test = seed % 3 === 2 ? pantsGame(seed) : diceGame(seed);
    const seated = [...players.slice(seed % 5), ...players].slice(0, 4);
    games.push({ test, seated, id: await stage.record(test, seated) });
    // A second ruling on a game is an appeal, so voids are reversed too.
    const earlier = games[Math.floor(random() ** 2 * games.length)];
    const own = earlier.test.table.game.rulings ? [{ outcome: 'void-turn', seat: 1 }] : [];
    const rulings = [...own, { outcome: 'void-game' }, { outcome: 'disqualify', seat: 0 }, { outcome: 'dismiss' }];
    if (earlier.test.table.superseded.length === 0) {
      earlier.test.rule(1, rulings[seed % rulings.length]);
      await stage.record(earlier.test, earlier.seated, earlier.id);
    }
    await stage.caughtUp();
  }
}, 180_000);
afterAll(() => stage.close());

describe('a rebuild', () => {
  it('gives the live rows, rulings and erasures included, when asked for on another node', async () => {
    const erased = players.pop()!;
    succeeded(await erased.request('DELETE', '/me'));
    await stage.caughtUp();
    const live = await stage.rows();
    const served = await statsOf(players[0]);
    expect(Object.values(live).map((rows) => rows.length > 0)).toEqual([true, true, true, true, true, true]);
    expect(live.stat_games.join()).toContain('voided');
    expect(JSON.stringify(served)).not.toContain(erased.id);
    expect((await players[0].get(`/players/${erased.id}/stats`)).status).toBe(404);

    await stage.sql`update read.stat_players set won = 99`;
    const release = await holdBatches();
    const other = await TestServer.start({ DATABASE_URL: stage.server.env.DATABASE_URL });
    const status = await rebuild('stats', stage.admin.on(other)).finally(() => other.stop());
    expect(status).toMatchObject({ state: 'catching-up', progress: 0, applied: 0 });
    await heldBatch();
    expect(await statsOf(players[0])).toMatchObject({ catchingUp: true });
    await release();
    await stage.caughtUp();
    expect(await stage.rows()).toEqual(live);
    expect(await statsOf(players[0])).toEqual(served);
    const logged = await stage.sql`select staff_id, details from core.staff_log where action = 'rebuild-projection'`;
    expect([...logged]).toEqual([{ staff_id: stage.admin.id, details: { projection: 'stats' } }]);
  });

  it.each([7, 61])('gives the same rows in batches of %i events', async (size) => {
    const live = await stage.rows();
    const database = openDatabase(stage.server.env.DATABASE_URL);
    const projection = statsProjection(stage);
    await projection.clear(database);
    const log = await stage.store.readAll(null, 1000);
    while (log.length > 0) await projection.apply(database, log.splice(0, size));
    await database.$disconnect();
    expect(await stage.rows()).toEqual(live);
  });

  it('happens by itself when the version has changed', async () => {
    const live = await stage.rows();
    await stage.server.stop();
    await stage.sql`update read.checkpoints set version = 0 where projection = 'stats'`;
    await stage.sql`update read.stat_rivals set ahead = 99`;
    await stage.server.resume();
    await stage.caughtUp();
    expect(await stage.rows()).toEqual(live);
  });

  it('of the live games lets play and clocks go on', async () => {
    const release = await holdBatches('live_games');
    await rebuild('live-games');
    const { id, players } = await stage.server.table({ options: { turnSeconds: 2, roundLimit: 1 } });
    await eventually(async () => (await players[0].events(id)).some(({ type }) => type === 'ClockExpired'));
    expect(await stage.status('live-games')).toMatchObject({ state: 'catching-up' });
    await release();
    await eventually(async () => (await statsOf(players[0])).games['liars-dice'].played === 1);
    await stage.caughtUp('live-games');
  });

  it('is refused for a name that is none', async () => {
    expect((await stage.admin.post('/admin/projections/nope/rebuild')).body.code).toBe('unknown-projection');
  });
});

describe('a projector', () => {
  it('counts nothing twice when it loses its connection in mid-batch, and takes that for no bad event', async () => {
    const played = async () => (await statsOf(players[0])).games['liars-dice'].played;
    const before = await played();
    const release = await holdBatches();
    await stage.record(diceGame(30), players);
    const pid = await heldBatch();
    await stage.sql`select pg_terminate_backend(${pid})`;
    await eventually(async () => (await heldBackends()).some((backend) => backend.pid !== pid));
    expect(await stage.status('stats')).toMatchObject({ failure: null });
    expect(await played()).toBe(before);
    await release();
    await stage.caughtUp();
    expect(await played()).toBe(before + 1);
  });

  itOnPostgres.each([
    ['an unknown type', 'type', 'FromTheFuture', /Unknown event type FromTheFuture/],
    ['damaged data', 'data', {}, /undefined/],
  ])('stops at an event with %s, while the others go on, until it is mended', async (_, column, value, error) => {
    const played = async () => (await statsOf(players[0])).games['liars-dice'].played;
    const before = await played();
    const test = diceGame(33);
    const { revision, ...sound } = test.events.find(({ type }) => type === 'DiceRolled')!;
    test.events[revision] = { ...sound, revision, [column]: value };
    const id = randomUUID();
    const stream = `game-${id}`;
    // All three are there when the server looks, so they come in one batch.
    await stage.server.stop();
    await stage.record(diceGame(31), players);
    await stage.record(test, players, id);
    await stage.record(diceGame(32), players);
    await stage.server.resume();

    await eventually(async () => (await stage.status('stats')).state === 'stopped');
    expect((await stage.status('stats')).failure).toMatchObject({
      stream,
      revision,
      error: expect.stringMatching(error),
    });
    const table = await stage.server.table({ options: { roundLimit: 1 } });
    await eventually(async () => (await table.players[0].get('/me/games')).body.games.length === 1);
    await playOut(table.id, table.players);
    await stage.caughtUp('live-games');
    expect(await statsOf(players[0])).toMatchObject({
      catchingUp: true,
      games: { 'liars-dice': { played: before + 1 } },
    });

    await stage.sql`update log.events set type = ${sound.type}, data = ${JSON.stringify(sound.data)}
      where stream = ${stream} and revision = ${revision}`;
    await stage.caughtUp();
    expect(await played()).toBe(before + 3);
  });
});
