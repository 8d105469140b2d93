import { BluffhouseClient } from '@bluffhouse/client';
import { WebSocket } from 'ws';
import { eventually, outcome, plainMove, succeeded, TestServer } from '../../test/harness.js';

/** A thousand characters, as a family counts as one, and 25 KB. */
const LONG_STORY = '👨‍👩‍👧‍👦'.repeat(1000);
const HAND_INS = 20;

describe('a backlog of over a megabyte', () => {
  let server, id, writer, all;

  beforeAll(async () => {
    server = await TestServer.start({}, { presenceMsEach: 3_600_000 });
    const table = await server.table({ game: 'pants-on-fire', seats: 3, options: { writeSeconds: 0 } });
    [id, writer] = [table.id, table.players[0]];
    for (let count = 0; count < 60; count++) {
      for (const type of ['PauseClock', 'ResumeClock']) await writer.act(id, { type });
    }
    const stories = [true, false, false].map((truth) => ({ text: LONG_STORY, truth }));
    for (let count = 0; count < HAND_INS; count++) await writer.act(id, { type: 'TellStories', round: 1, stories });
    all = await writer.events(id);
  });
  afterAll(() => server.stop());

  it('comes whole from `/events` without a limit, and in pages with one', async () => {
    expect(Buffer.byteLength(JSON.stringify(all))).toBeGreaterThan(1_400_000);
    expect(all.map(({ revision }) => revision)).toEqual([...Array((await writer.view(id)).revision + 1).keys()]);
    const page = async (query) => succeeded(await writer.get(`/games/${id}/events?${query}`));
    expect(await page('limit=110')).toEqual({ events: all.slice(0, 110), more: true });
    expect(await page(`after=${all.length - 3}&limit=2`)).toEqual({ events: all.slice(-2), more: false });
    expect(await page(`after=${all.length}`)).toEqual({ events: [] });
    expect(outcome(await writer.get(`/games/${id}/events?limit=0`))).toBe('400 invalid-request');
  });

  it.each([
    ['all of it', () => -1],
    ['a few long events', () => all.length - 16],
  ])('is one update to a client that asks for no pages: %s', async (_, after) => {
    const socket = await writer.follow(id, { after: after() });
    const [, update, ack] = socket.received;
    expect(update).toEqual({ type: 'update', gameId: id, view: await writer.view(id), events: all.slice(after() + 1) });
    expect(ack.type).toBe('ack');
  });

  it('reaches the typed client once and in order, although its socket drops in the middle', async () => {
    const subscriptions = [];
    let pages = 0;
    class DroppedOnce extends WebSocket {
      constructor(url, protocols) {
        super(url, protocols);
        this.on('message', (frame) => {
          if (JSON.parse(String(frame)).type === 'backlog' && ++pages === 3) live.reconnect();
        });
      }
      send(frame) {
        subscriptions.push(JSON.parse(frame));
        super.send(frame);
      }
    }
    const live = new BluffhouseClient({ baseUrl: server.url, token: writer.token }).live({ WebSocket: DroppedOnce });
    const events = await new Promise((resolve) =>
      live.subscribe(id, { after: -1, onUpdate: (_, all) => resolve(all) }),
    );
    live.close();
    expect(events).toEqual(all);
    expect(subscriptions).toHaveLength(2);
    expect(subscriptions[1].after).toBeGreaterThan(0);
  });

  it('comes in pages to a client that asks, and holds up no move while it is unread', async () => {
    const socket = await writer.socket();
    socket.raw.pause();
    socket.raw.send(JSON.stringify({ type: 'subscribe', gameId: id, after: -1, pages: true }));
    await eventually(async () => succeeded(await writer.get(`/games/${id}/presence`)).connected.length);
    const { revision } = await writer.act(id, { type: 'PauseClock' });
    socket.raw.resume();
    await eventually(() => socket.view?.revision === revision);
    expect(socket.all('backlog').length).toBeGreaterThanOrEqual(HAND_INS / 2);
    expect(socket.received.flatMap(({ events = [] }) => events)).toEqual(await writer.events(id));
  });

  it("tells a crowd's players and newcomers of an arrival, not every spectator, and shows each their own view", async () => {
    const { id, players, view } = await server.table();
    const own = await players[0].follow(id);
    const watcher = await server.guest();
    const crowd = await Promise.all(Array.from({ length: 40 }, (_, at) => watcher.follow(id, { changes: at === 1 })));
    await eventually(() => crowd.every((socket) => socket.all('presence').length > 0));
    const newcomer = await (await server.guest()).follow(id);
    const countOf = (socket) => socket.all('presence').at(-1)?.presence.spectatorCount;
    await eventually(() => countOf(own) === 2 && countOf(newcomer) === 2);

    await players[view.state.toAct].act(id, plainMove(view));
    await Promise.all([own, ...crowd].map((socket) => socket.ask({ type: 'ping' })));
    expect(crowd.map(countOf)).toEqual(Array(40).fill(1));
    expect([own.view, crowd[0].view, crowd[39].view]).toEqual([
      await players[0].view(id),
      ...Array(2).fill(await watcher.view(id)),
    ]);
    expect(crowd[1].all('change')).toHaveLength(1);
  });
});
