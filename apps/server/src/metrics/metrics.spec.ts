import { startProxy } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { freshDatabase } from '../../../../tools/test/database.js';
import { eventually, outcome, plainMove, succeeded, TestServer } from '../../test/harness.js';
import { ON_POSTGRES } from '../../test/stores.js';
import { Limits } from '../limits/limits.js';
import { RATES } from '../limits/rates.js';
import { readSettings } from '../platform/settings.js';
import { histogramOf, Tally } from '../platform/tally.js';

const METRICS_TOKEN = 'the-token-of-the-metrics';
const scrape = (server, token = METRICS_TOKEN) =>
  fetch(`${server.url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });

/** By name and labels, without our prefix. */
async function samples(server) {
  const lines = (await (await scrape(server)).text()).split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(
    lines.map((line) => /^(?:bluffhouse_)?(.+) (\S+)$/.exec(line)!).map(([, name, value]) => [name, Number(value)]),
  );
}

const samplesWhen = (server, check) => eventually(() => samples(server).then((now) => check(now) && now));

describe('metrics and probes', () => {
  let server, proxy, sql;

  beforeAll(async () => {
    const url = await freshDatabase();
    [proxy, sql] = [await startProxy(url), postgres(url)];
    server = await TestServer.start({
      ...ON_POSTGRES,
      DATABASE_URL: proxy.url,
      METRICS_TOKEN,
      LOG_LEVEL: 'silent',
      RATE_LIMITS: 'on',
    });
  });
  afterAll(async () => {
    await server.stop();
    await Promise.all([proxy.close(), sql.end()]);
  });

  it('are served to the token alone, not even to an admin', async () => {
    for (const token of ['', `${METRICS_TOKEN}x`, (await server.admin()).token]) {
      expect((await scrape(server, token)).status).toBe(401);
    }
    const { status, headers } = await scrape(server);
    expect([status, headers.get('content-type')]).toEqual([200, expect.stringMatching(/^text\/plain; version=0.0.4/)]);
  });

  it('count commands by type and outcome, and requests by pattern', async () => {
    const { id, players, view } = await server.table();
    const [opener, other] = [players[view.state.toAct], players[1 - view.state.toAct]];
    const sockets = [await opener.follow(id), await opener.socket()];
    await other.send(id, plainMove(view));
    await sql`alter table log.events add constraint no_bids check (type <> 'BidPlaced') not valid`;
    await opener.send(id, plainMove(view));
    await sql`alter table log.events drop constraint no_bids`;
    await sockets[0].command(id, plainMove(view));
    await opener.send(id, { type: 'Quetzal' });
    await opener.get('/quetzal');

    const now = await samplesWhen(
      server,
      (each) => each.storage_up && each['projection_lag_events{projection="stats"}'] === 0,
    );
    const commands = 'method="POST",route="/api/v1/games/:id/commands"';
    expect(now).toMatchObject({
      'commands_total{type="PlaceBid",outcome="accepted"}': 1,
      'commands_total{type="PlaceBid",outcome="refused"}': 1,
      'commands_total{type="PlaceBid",outcome="failed"}': 1,
      'commands_total{type="PlaceBid",outcome="unavailable"}': 0,
      'command_duration_seconds_bucket{type="PlaceBid",le="+Inf"}': 3,
      [`http_requests_total{${commands},status="200"}`]: 2,
      [`http_requests_total{${commands},status="409"}`]: 1,
      [`http_request_duration_seconds_count{${commands}}`]: 5,
      'projection_lag_seconds{projection="stats"}': 0,
      'projection_state{projection="stats",state="running"}': 1,
      'projection_state{projection="stats",state="stopped"}': 0,
      sockets_open: 2,
      players_online: 1,
      tables_in_memory: 1,
      disk_full: 0,
      process_resident_memory_bytes: expect.any(Number),
    });
    expect(Object.keys(now).join()).not.toMatch(new RegExp(`quetzal|${id}`, 'i'));

    sockets[1].raw.close();
    expect((await samplesWhen(server, (each) => each.sockets_open === 1)).players_online).toBe(1);
  });

  it('count a ruling like any other command', async () => {
    const RULINGS = 'commands_total{type="MakeRuling",outcome="accepted"}';
    const { id, players } = await server.table();
    const opened = succeeded(await players[0].post(`/games/${id}/disputes`, { round: 1, reason: 'Not fair' }));
    expect((await samples(server))[RULINGS]).toBe(0);
    const admin = await server.admin();
    succeeded(await admin.post(`/admin/disputes/${opened.id}/ruling`, { outcome: 'dismiss', note: 'It was.' }));
    expect((await samples(server))[RULINGS]).toBe(1);
  });

  it.each(['refuse', 'stall'])('still answer when the link to storage is made to %s', async (fault) => {
    proxy[fault]();
    expect(Object.keys(await samples(server)).join()).not.toContain('projection_');
    expect(await samplesWhen(server, (each) => each.storage_up === 0)).toHaveProperty('tables_in_memory');
    expect((await fetch(`${server.url}/health/live`)).status).toBe(200);
    proxy.cut();
    proxy.heal();
    await samplesWhen(server, (each) => each.storage_up && 'projection_lag_events{projection="stats"}' in each);
  });

  it('still answer a network that has used up its requests', async () => {
    const spend = jest.spyOn(Limits.prototype, 'spend');
    await server.request('GET', '/site');
    const [limits] = spend.mock.contexts;
    spend.mockRestore();
    const flood = Array.from({ length: RATES.request.perNetwork }, () => ({ network: '127.0.0.1' }));
    // The window may end during a flood, which then has to start again.
    await eventually(async () => {
      await Promise.allSettled(flood.map((sender) => limits.spend('request', sender)));
      const probes = ['/health/live', '/health/ready'].map((path) => fetch(server.url + path));
      expect((await Promise.all([...probes, scrape(server)])).map(({ status }) => status)).toEqual([200, 200, 200]);
      return outcome(await server.request('GET', '/site')) === '429 rate-limited';
    });
  });
});

it('has no such route without a token, and takes no short one', async () => {
  const server = await TestServer.start();
  const answer = await scrape(server).finally(() => server.stop());
  expect(answer.status).toBe(404);
  expect(() => readSettings({ METRICS_TOKEN: 'short' })).toThrow('METRICS_TOKEN must be 16 to 256');
});

it('puts a time into every bucket whose bound it does not pass', () => {
  const tally = new Tally({ type: 'X' });
  for (const ms of [1, 1.5, 2.5, 9995]) tally.record('done', ms);
  const { values } = histogramOf('time', '', () => [tally]).get();
  expect(
    Object.fromEntries(values.map(({ metricName, labels, value }) => [labels.le ?? metricName, value])),
  ).toMatchObject({ 0.001: 1, 0.0025: 3, 5: 3, '+Inf': 4, time_count: 4, time_sum: 10 });
});
