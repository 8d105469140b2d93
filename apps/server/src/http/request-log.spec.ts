import { randomUUID } from 'node:crypto';
import { migrate, openDatabase } from '@bluffhouse/db';
import postgres from 'postgres';
import { freshDatabase } from '../../../../tools/test/database.js';
import { eventually, newAccount, PASSWORD, plainMove, playOut, succeeded, TestServer } from '../../test/harness.js';
import { useLog } from '../../test/log.js';
import { ON_POSTGRES } from '../../test/stores.js';
import { createLogger } from '../platform/logger.js';

const UUID = /^[\da-f-]{36}$/;
const log = useLog();
const lineOf = (requestId, msg = 'Request') =>
  eventually(() => log.lines().find((line) => line.requestId === requestId && line.msg === msg));

async function withServer(env, use) {
  const server = await TestServer.start({ ...ON_POSTGRES, ...env });
  const sql = postgres(server.env.DATABASE_URL, { onnotice: () => undefined });
  await use(server, sql).finally(() => Promise.all([server.stop(), sql.end()]));
}

it('logs each request but a probe, under the id that its answer carries', () =>
  withServer({ LOG_LEVEL: 'info' }, async (server) => {
    const player = await server.guest();
    await server.request('GET', '/health/ready');
    const { headers } = await player.get('/codes/ABCDEF?why=because');
    const requestId = headers.get('x-request-id');
    expect(await lineOf(requestId)).toEqual({
      level: 'info',
      time: expect.stringMatching(/^\d{4}-.+Z$/),
      msg: 'Request',
      requestId: expect.stringMatching(UUID),
      method: 'GET',
      route: '/api/v1/codes/:code',
      playerId: player.id,
      status: 404,
      code: 'code-not-found',
      ms: expect.any(Number),
    });
    expect(log.text).not.toContain('health');
    expect((await player.get('/games/%zz')).headers.get('x-request-id')).toMatch(UUID);
  }));

it.each([
  ['off', false],
  ['192.0.2.1', false],
  ['127.0.0.1', true],
])("with TRUST_PROXY=%s, taking the sender's request id is %s", (TRUST_PROXY, isTaken) =>
  withServer({ TRUST_PROXY }, async (server) => {
    const idFor = async (given) =>
      (await server.request('GET', '/site', undefined, { 'x-request-id': given })).headers.get('x-request-id');
    expect(await idFor('from-the-proxy.1')).toMatch(isTaken ? /^from-the-proxy\.1$/ : UUID);
    for (const given of ['short', 'x'.repeat(129), 'two words here', '"quoted-id"']) {
      expect(await idFor(given)).toMatch(UUID);
    }
  }),
);

it('gives a 500 an id to quote, on HTTP and the WebSocket, under which the log has the cause', () =>
  withServer({}, async (server, sql) => {
    const { id, players, view } = await server.table();
    const opener = players[view.state.toAct];
    await sql`alter table log.events add constraint no_bids check (type <> 'BidPlaced') not valid`;
    const { headers, body } = await opener.send(id, plainMove(view));
    expect(body.requestId).toBe(headers.get('x-request-id'));
    const { problem } = await (await opener.socket()).command(id, plainMove(view));
    for (const { status, requestId, detail } of [body, problem]) {
      expect([status, detail]).toEqual([500, expect.stringContaining(requestId)]);
      expect(await lineOf(requestId, 'A request failed')).toMatchObject({
        level: 'error',
        err: { code: '23514', message: expect.stringContaining('no_bids') },
      });
    }
  }));

it('keeps every secret out of the log at debug, through both games and failing writes', async () => {
  const METRICS_TOKEN = 'the-token-of-the-metrics';
  await withServer({ LOG_LEVEL: 'debug', METRICS_TOKEN }, async (server, sql) => {
    const [admin, member] = [await server.admin(), await server.account('Wilhelmina')];
    const link = succeeded(await admin.post(`/admin/players/${member.id}/password-reset`));
    await fetch(`${server.url}/reset-password/?token=${link.token}`);
    succeeded(await server.request('POST', '/password-resets', { token: link.token, password: 'a brand new one' }));
    await server.request('POST', '/sessions', { username: member.username, password: 'a wrong guess' });
    succeeded(await server.request('GET', '/me', undefined, { cookie: `bluffhouse_session=${admin.token}` }));
    await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });

    const dice = await server.table();
    const hands = await Promise.all(dice.players.map(async (player) => (await player.view(dice.id)).state.hand));
    await Promise.all(dice.players.map((player) => player.follow(dice.id)));
    succeeded(await admin.get(`/codes/${dice.code}`));
    succeeded(await dice.players[0].post(`/games/${dice.id}/chat`, { text: 'Quetzal says hello' }));

    const options = { writeSeconds: 0, rounds: 1 };
    const pants = await server.table({ game: 'pants-on-fire', options });
    const stories = [true, false, false].map((truth, index) => ({ text: `Quetzal tale ${index}`, truth }));
    const tell = { type: 'TellStories', round: 1, stories };

    // Postgres now quotes whatever is written, in the message of its error.
    await sql.unsafe(`
      create function core.choke() returns trigger language plpgsql as $$ begin perform new::text::uuid; end $$;
      create trigger choke before insert on log.events for each row execute function core.choke();
      create trigger choke before insert on core.texts for each row execute function core.choke();
      create trigger choke before insert on core.players for each row execute function core.choke()`);
    const failed = [
      await dice.players[0].post('/games', { game: 'liars-dice' }),
      await pants.players[0].send(pants.id, tell),
      await server.request('POST', '/accounts', newAccount('Wilhelmina')),
    ];
    expect(failed.map(({ status }) => status)).toEqual([500, 500, 500]);
    await sql`drop function core.choke cascade`;

    expect((await playOut(dice.id, dice.players)).status).toBe('finished');
    const sockets = await Promise.all(pants.players.map((player) => player.follow(pants.id)));
    for (const socket of sockets) await socket.command(pants.id, tell);
    for (let view; (view = await pants.players[0].view(pants.id)).status === 'playing';) {
      const [seat] = view.waitingFor;
      const move =
        view.state.phase === 'voting'
          ? { type: 'CastVote', votes: [true, false, false] }
          : { type: 'VoteMostFun', seat: 1 - seat };
      expect((await sockets[seat].command(pants.id, { ...move, turn: view.turn })).type).toBe('ack');
    }

    const seeds = await sql`select data::json->>'seed' as seed from log.events where type = 'GameCreated'`;
    const secrets = [
      ...[METRICS_TOKEN, PASSWORD, 'a brand new one', 'a wrong guess', link.token, 'argon2', 'postgres://'],
      ...[admin, member, ...dice.players, ...pants.players].map(({ token }) => token),
      ...[dice.code, pants.code, 'Quetzal', 'Wilhelmina', member.username],
      ...seeds.map(({ seed }) => seed),
      ...hands.flatMap((hand) => [hand.join(','), hand.join(', ')]),
    ];
    expect(seeds).toEqual(Array(2).fill({ seed: expect.stringMatching(/^[\da-f]{64}$/) }));
    expect(secrets.filter((secret) => log.text.includes(secret))).toEqual([]);
    // Nor the seed of the game that could not be created.
    expect(log.text).not.toMatch(/[\da-f]{64}/);
    expect(log.lines().filter(({ msg }) => msg === 'A request failed')).toHaveLength(3);
    expect(log.lines().filter(({ route }) => route?.endsWith('/commands')).length).toBeGreaterThan(10);
  });
});

it("logs drivers' and parsers' errors without the values that they quote", async () => {
  const url = await freshDatabase();
  await migrate(url);
  const [database, sql] = [openDatabase(url), postgres(url)];
  const secret = 'Quetzal"\n    at Quetzal';
  const failures = [
    () => database.player.create({ data: { id: secret, name: secret } }),
    () => database.player.create({ data: { id: randomUUID(), name: secret, role: secret, unknown: secret } }),
    () => database.player.create({ data: { id: randomUUID(), name: { secret } } }),
    () => database.$queryRaw`select ${secret}::int`,
    () => sql`select ${secret}::text::jsonb`,
    () => sql`select ${secret}::text::uuid`,
    () => JSON.parse(secret),
    () => new URL(`postgres://ann:Quetzal@[/x`),
    () => Promise.reject(new Error('Wrapped', { cause: new Error('No answer from esdb://ann:Quetzal@db:2113') })),
  ];
  const logger = createLogger('debug');
  for (const fail of failures) await (async () => fail())().catch((err) => logger.error({ err }));
  await Promise.all([database.$disconnect(), sql.end()]);
  expect(log.lines().map(({ err }) => err.message)).toEqual(failures.map(() => expect.stringMatching(/\w+/)));
  expect(log.text.match(/.{0,80}Quetzal.{0,80}/g)).toBeNull();
});
