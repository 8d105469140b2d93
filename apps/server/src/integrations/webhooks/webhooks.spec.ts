import { randomUUID } from 'node:crypto';
import { deliveryListSchema, webhookListSchema } from '@bluffhouse/contracts';
import { openDatabase, type Database } from '@bluffhouse/db';
import { Receiver, type Answering } from '@bluffhouse/test-support';
import { Webhook } from 'standardwebhooks';
import { BluffhouseClient } from '../../../../../libs/client/src/index.js';
import { restoreInto, serving, useScratch, type Env } from '../../../test/backups.js';
import { wholeFeed } from '../../../test/feed.js';
import { eventually, outcome, succeeded, TestServer, type TestPlayer } from '../../../test/harness.js';
import { read } from '../../../test/moderation.js';
import { beat } from '../../../test/thrown-games.js';
import { publish } from '../../feed/publish.js';

const OPEN = { WEBHOOK_PRIVATE_ADDRESSES: 'on', PUBLIC_URL: 'https://play.example.com' };
/** Nothing times out or is tried again by itself, unless a test's node says so. */
const PATIENT = { pollMs: 30, gatherMs: 10, webhookTimeoutMs: 600_000, webhookRetryMs: 600_000 };
const HASTY = { ...PATIENT, webhookTimeoutMs: 500, webhookRetryMs: 20 };
const scratch = useScratch();

let server: TestServer;
let admin: TestPlayer;
let database: Database;
let hooks: BluffhouseClient['webhooks'];
const receivers: Receiver[] = [];

function useServer(envOf: () => Env | Promise<Env>, timing: object) {
  beforeAll(async () => {
    server = await TestServer.start(await envOf(), timing);
    admin = await server.admin();
    database = openDatabase(server.env.DATABASE_URL);
    hooks = new BluffhouseClient({ baseUrl: server.url, token: admin.token }).webhooks;
  });
  afterEach(async () => {
    await database.webhook.deleteMany();
    await Promise.all(receivers.splice(0).map((receiver) => receiver.close()));
  });
  afterAll(() => Promise.all([server.stop(), database.$disconnect()]));
}

async function hookUp(answering?: Answering, fields = {}) {
  const receiver = await Receiver.start(answering);
  receivers.push(receiver);
  const hook = await hooks.add({ url: receiver.url, ...fields });
  const deliveries = async (query = {}) => deliveryListSchema.parse(await hooks.deliveries(hook.id, query)).deliveries;
  const state = async () =>
    webhookListSchema.parse({ webhooks: await hooks.list() }).webhooks.find(({ id }) => id === hook.id);
  /** The first `count` messages that it accepted, each with its signature checked. */
  const got = async (count: number): Promise<any[]> => {
    await eventually(() => receiver.accepted.length >= count);
    return receiver.accepted.map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers as any));
  };
  const latest = (wanted: (delivery) => unknown) =>
    eventually(async () => (await deliveries()).slice(0, 1).find(wanted));
  return { ...hook, receiver, deliveries, state, got, latest };
}

/** Items that take no game to make. Resolves with what tells them apart. */
async function happen(count = 1, at?: Date) {
  const ids = Array.from({ length: count }, () => randomUUID());
  await publish(
    database,
    ids.map((playerId) => ({ type: 'player.erased', key: playerId, at, data: { playerId } })),
  );
  return ids;
}
const idsIn = (items: any[]) => items.map(({ data }) => data.playerId);

describe.each(['Postgres', 'EventStoreDB'])('webhooks on %s', (store) => {
  useServer(async () => ({ ...(await scratch.empty(store)), ...OPEN }), PATIENT);

  it("send the feed's own items of the chosen types, signed, and none again after a rebuild", async () => {
    const [ann, bo] = [await server.account('Ann'), await server.account('Bo')];
    await beat(ann, bo);
    const [results, all] = [await hookUp(undefined, { types: ['game.finished'] }), await hookUp()];
    const gameId = await beat(ann, bo);
    await all.got(1);
    await happen(1, new Date(0));
    succeeded(await admin.post('/admin/projections/stats/rebuild'));
    succeeded(await bo.post(`/games/${gameId}/disputes`, { round: 1, reason: 'Odd.' }));
    await beat(bo, ann);
    const sent = await all.got(3);
    const [, first, , opened, second] = await wholeFeed(admin);
    expect(sent).toEqual([first, opened, second]);
    expect(await results.got(2)).toEqual([first, second]);
    const [{ headers, body }] = results.receiver.received;
    expect(headers).toMatchObject({ 'webhook-id': first.id, 'content-type': 'application/json' });
    expect(() => new Webhook(all.secret).verify(body, headers as any)).toThrow('No matching signature');
  });

  it('keep what is owed through a stop in mid-request, and through a restore', async () => {
    const hook = await hookUp(() => undefined);
    const ids = await happen(2);
    await eventually(() => hook.receiver.received.length === 1);
    await server.stop();
    const backup = await scratch.backUp(server.env);
    hook.receiver.answering = () => 200;
    await server.resume();
    expect(idsIn(await hook.got(2))).toEqual(ids);
    const target = await scratch.empty(store);
    await restoreInto(target, backup);
    await serving({ ...target, ...OPEN }, async () => expect(idsIn(await hook.got(4))).toEqual([...ids, ...ids]));
  });
});

describe('a webhook', () => {
  const METRICS_TOKEN = 'the-token-of-the-metrics';
  useServer(() => ({ ...OPEN, METRICS_TOKEN }), PATIENT);
  const scrape = async () =>
    (await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })).text();

  it('whose receiver hangs delays no other, and its backlog waits in the feed', async () => {
    const dead = await hookUp(() => undefined);
    const alive = await hookUp();
    const ids = await happen(3);
    expect(idsIn(await alive.got(3))).toEqual(ids);
    await hooks.remove(alive.id);
    const later = await happen(1002);
    await eventually(async () => (await dead.state()).waiting >= 1000);
    expect([(await dead.state()).waiting, dead.receiver.received.length]).toEqual([1000, 1]);
    const firstPage = await hooks.deliveries(dead.id);
    expect(
      new Set([...firstPage.deliveries, ...(await dead.deliveries({ cursor: firstPage.next }))].map(({ id }) => id))
        .size,
    ).toBe(50);

    await database.webhookDelivery.updateMany({ data: { status: 'delivered' } });
    await eventually(async () => (await dead.state()).waiting === 5);
    const rest = await database.webhookDelivery.findMany({
      where: { status: 'waiting' },
      include: { item: true },
      orderBy: { sequence: 'asc' },
    });
    expect(idsIn(rest.map(({ item }) => item))).toEqual(later.slice(-5));
  });

  it('that fails is counted in the metrics, and a retry has no name that was erased meanwhile', async () => {
    const hook = await hookUp(() => 500, { types: ['game.finished'] });
    const leaver = await server.account('Zebrafish');
    await beat(leaver, await server.account());
    const failed = await hook.latest(({ attempts }) => attempts === 1);
    expect(failed).toMatchObject({ type: 'game.finished', status: 'waiting', answer: 500, failure: 'status' });
    expect(await hook.state()).toMatchObject({ failingSince: failed.attemptedAt, waiting: 1, failed: 0 });
    expect(await scrape()).toContain('\nbluffhouse_webhooks_failing 1\n');

    succeeded(await leaver.request('DELETE', '/me'));
    hook.receiver.answering = () => 200;
    await hooks.retry(hook.id, failed.id);
    expect((await hook.got(1))[0]).toMatchObject({
      id: failed.itemId,
      data: { players: [{ name: 'Former player' }, {}] },
    });
    expect(await hook.latest(({ status }) => status === 'delivered')).toMatchObject({ attempts: 2, failure: null });
    expect(await scrape()).toContain('\nbluffhouse_webhooks_failing 0\n');
  });

  it('gives an item up after three days, sends it when asked to, and forgets old deliveries', async () => {
    const hook = await hookUp(() => 500);
    const ids = await happen();
    await hook.latest(({ attempts }) => attempts === 1);
    const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
    await database.webhookDelivery.updateMany({ data: { createdAt: daysAgo(3.1), dueAt: daysAgo(1) } });
    await hook.latest(({ status }) => status === 'failed');
    expect(await hook.state()).toMatchObject({ waiting: 0, failed: 1 });
    hook.receiver.answering = () => 200;
    await hooks.retry(hook.id);
    expect(idsIn(await hook.got(1))).toEqual(ids);
    await hook.latest(({ status }) => status === 'delivered');
    const recent = await hooks.test(hook.id);
    await database.webhookDelivery.updateMany({
      where: { id: { not: recent.id } },
      data: { attemptedAt: daysAgo(7.1) },
    });
    await eventually(async () => (await hook.deliveries()).length < 2);
    expect(await hook.deliveries()).toEqual([recent]);
  });

  it('pauses at a 410, and misses nothing once it has a new address and is resumed', async () => {
    const [hook, moved] = [await hookUp(() => 410), await hookUp()];
    await hooks.remove(moved.id);
    const ids = await happen();
    await eventually(async () => (await hook.state()).paused);
    ids.push(...(await happen()));
    expect(outcome(await admin.post(`/admin/webhooks/${hook.id}/retry`))).toBe('409 webhook-paused');
    moved.secret = (await hooks.replaceSecret(hook.id)).secret;
    await hooks.change(hook.id, { url: moved.receiver.url, paused: false });
    await eventually(() => moved.receiver.accepted.length === 2);
    const sent = moved.receiver.accepted.map(({ body, headers }) =>
      new Webhook(moved.secret).verify(body, headers as any),
    );
    expect([idsIn(sent), hook.receiver.received.length]).toEqual([ids, 1]);
  });

  it('follows no redirect, and says why a test failed', async () => {
    const target = await hookUp();
    const hook = await hookUp((response) => (response.setHeader('location', target.receiver.url), 307));
    expect(await hooks.test(hook.id)).toMatchObject({
      status: 'failed',
      answer: 307,
      failure: 'redirect',
      itemId: null,
    });
    expect(target.receiver.connections).toBe(0);
    hook.receiver.answering = (response) => void response.destroy();
    expect(await hooks.test(hook.id)).toMatchObject({ answer: null, failure: 'connection' });
    await hooks.change(hook.id, { url: hook.receiver.url.replace('http', 'https') });
    expect(await hooks.test(hook.id)).toMatchObject({ failure: 'tls' });
    const { id, status } = await hooks.test(target.id);
    expect([status, await target.got(1)]).toMatchObject(['delivered', [{ id, type: 'webhook.test' }]]);
  });

  it('for Discord or Slack gives a ranking in which a name mentions nobody, and links only to a public game', async () => {
    const types = ['game.finished'];
    const [discord, slack] = [
      await hookUp(undefined, { types, format: 'discord' }),
      await hookUp(undefined, { types, format: 'slack' }),
    ];
    const players = [
      await server.account('@everyone <@&1> *x*'),
      await server.account('<!channel> [a](b.co)'),
    ] as const;
    const [publicId, privateId] = [await beat(...players, { visibility: 'public' }), await beat(...players)];
    const [[toDiscord], [toSlack]] = [await discord.got(2), await slack.got(2)];
    const shown = (text: string) =>
      text
        .replaceAll('\u200b', '¦')
        .replace(/([+−])\d+/g, '$1n')
        .split('\n');
    const [heading, link] = ["Liar's Dice: a rated game has finished", `${OPEN.PUBLIC_URL}/replay/?id=${publicId}`];
    expect(shown(toDiscord.content)).toEqual([
      heading,
      String.raw`1\. @¦everyone \<¦@¦&1\> \*x\* (+n)`,
      expect.stringContaining(String.raw`2\. \<¦!channel\> \[a\](b.¦co) (`),
      link,
    ]);
    expect(toDiscord.allowed_mentions).toEqual({ parse: [] });
    expect(shown(toSlack.text)).toEqual([
      heading,
      '1. @¦everyone &lt;¦@¦&amp;1&gt; *x* (+n)',
      expect.stringContaining('2. &lt;¦!channel&gt; [a](b.¦co) ('),
      link,
    ]);
    expect(toSlack.mrkdwn).toBe(false);
    expect(JSON.stringify([await discord.got(2), await slack.got(2)])).not.toContain(privateId);
  });

  it('with bad input is refused by name and changes nothing, and its secrets stay out of lists and logs', async () => {
    const { id, secret, receiver, state } = await hookUp();
    const [{ url }, before] = [receiver, await hooks.list()];
    const bad = {
      url: ['', 'hook', url.replace('http', 'ftp'), url.replace('http://', ''), `${url}\0`, 'http://', 7],
      types: [[], ['game.won'], 'game.finished', [{ toString: 1 }]],
      format: ['teams'],
    };
    for (const [field, value] of Object.entries(bad).flatMap(([name, values]) =>
      values.map((each) => [name, each] as const),
    )) {
      const answers = [
        await admin.post('/admin/webhooks', { url, [field]: value }),
        await admin.request('PATCH', `/admin/webhooks/${id}`, { [field]: value }),
      ];
      for (const { status, body } of answers)
        expect([status, body.detail]).toEqual([400, expect.stringMatching(`^${field}`)]);
    }
    expect((await admin.post('/admin/webhooks', { url, types: ['game.won'] })).body.detail).toContain('"game.won"');
    await hooks.change(id, {});
    expect(await hooks.list()).toEqual(before);
    await expect(hooks.test(randomUUID())).rejects.toMatchObject({ code: 'webhook-not-found' });
    await expect(hooks.retry(id, randomUUID())).rejects.toMatchObject({ code: 'delivery-not-found' });

    expect(JSON.stringify(await state())).not.toContain(secret);
    const told = JSON.stringify([await read(admin, '/admin/log'), await read(admin, '/me/data'), await scrape()]);
    expect(told).toContain('add-webhook');
    for (const each of [secret, url]) expect(told).not.toContain(each);
    for (let more = 1; more < 25; more++) await hooks.add({ url });
    expect(outcome(await admin.post('/admin/webhooks', { url }))).toBe('409 too-many-webhooks');
  });
});

describe('webhooks on two nodes', () => {
  let other: TestServer;
  useServer(() => OPEN, HASTY);
  beforeAll(async () => {
    other = await TestServer.start({ ...OPEN, DATABASE_URL: server.env.DATABASE_URL }, HASTY);
  });
  afterAll(() => other.stop());

  it('send each item once and in order while the receiver answers', async () => {
    const hook = await hookUp();
    const ids = await happen(40);
    await eventually(async () => (await hook.got(40)) && (await hook.state()).waiting === 0);
    expect(idsIn(await hook.got(40))).toEqual(ids);
  });

  it('try again after a time-out and a refusal, and let other items pass one that keeps failing', async () => {
    const answers = [undefined, 503, 200];
    const hook = await hookUp(() => answers.shift());
    await happen();
    const [{ id }] = await hook.got(1);
    expect(hook.receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual([id, id, id]);

    hook.receiver.answering = (_, body) => (body.includes('"flag.raised"') ? 400 : 200);
    await publish(database, [
      { type: 'flag.raised', key: 'one', data: { flagId: randomUUID(), kind: 'thrown-games' } },
    ]);
    const ids = await happen(2);
    expect(idsIn((await hook.got(3)).slice(1))).toEqual(ids);
  });

  it('leave a receiver alone for as long as it asks', async () => {
    const times: number[] = [];
    const hook = await hookUp((response) =>
      times.push(Date.now()) > 1 ? 200 : (response.setHeader('retry-after', '1'), 429),
    );
    await happen(2);
    await hook.got(2);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(990);
  });

  it('take over a hook from a node that died while it held it', async () => {
    const hook = await hookUp();
    await database.webhook.updateMany({ data: { heldUntil: new Date(Date.now() + 300) } });
    const ids = await happen();
    expect(idsIn(await hook.got(1))).toEqual(ids);
  });
});

describe('without WEBHOOK_PRIVATE_ADDRESSES', () => {
  useServer(() => ({}), PATIENT);

  // Each is a way to write the address of the receiver that this test starts.
  it.each([
    'http://127.0.0.1',
    'https://127.0.0.1',
    'http://localhost',
    'https://localhost',
    'http://2130706433',
    'http://[::ffff:127.0.0.1]',
  ])('no connection is made to %s', async (origin) => {
    const hook = await hookUp();
    await hooks.change(hook.id, { url: hook.receiver.url.replace('http://127.0.0.1', origin) });
    await happen();
    const refused = { answer: null, failure: 'private-address' };
    expect([
      await hooks.test(hook.id),
      await eventually(async () => (await hook.deliveries({ status: 'waiting' })).find(({ attempts }) => attempts)),
    ]).toMatchObject([refused, refused]);
    expect(hook.receiver.connections).toBe(0);
  });
});
