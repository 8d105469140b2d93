import { WebSocket } from 'ws';
import { eventually, plainMove, TestServer } from '../../../apps/server/test/harness.js';
import { BluffhouseClient, newCommandId } from './index.js';

describe('the client', () => {
  let server;
  const connections = [];

  beforeAll(async () => (server = await TestServer.start()));
  afterEach(() => connections.splice(0).forEach((live) => live.close()));
  afterAll(() => server.stop());

  function connect(client, options = {}) {
    connections.push(client.live({ WebSocket, ...options }));
    return connections.at(-1);
  }

  async function started() {
    const clients = [0, 1].map(() => new BluffhouseClient({ baseUrl: `${server.url}/`, retryForMs: 50_000 }));
    for (const client of clients) await client.account.createGuest('Ann');
    const { id, code } = await clients[0].games.create('liars-dice', { turnSeconds: 0 });
    await clients[1].games.join(code);
    const view = await clients[0].games.send(id, { type: 'StartGame' });
    return { id, clients, view, opener: clients[view.state.toAct] };
  }

  it('plays a whole game over the WebSocket', async () => {
    const { id, clients } = await started();
    const ends = clients.map((client) => {
      const live = connect(client);
      return new Promise((resolve, reject) => {
        const onUpdate = (view) => {
          if (view.status === 'finished') resolve(view.seats[view.you].rank);
          else if (view.state.toAct === view.you) live.send(id, plainMove(view)).catch(reject);
        };
        live.subscribe(id, { onUpdate });
      });
    });
    expect((await Promise.all(ends)).sort()).toEqual([1, 2]);
  });

  it('gives a new watcher nothing that was on its way to the one that it replaced', async () => {
    const { id, view, opener } = await started();
    let socket;
    const Pausable = new Proxy(WebSocket, { construct: (_, args) => (socket = new WebSocket(...args)) });
    const live = connect(opener, { WebSocket: Pausable });
    await new Promise((onUpdate) => live.subscribe(id, { onUpdate }));
    socket.pause();
    const { revision } = await opener.games.send(id, plainMove(view));
    // A new name makes the server send a whole view, with the player's hand.
    await opener.account.rename('Renamed');
    const updates = [];
    live.subscribe(id, { spectate: true, after: -1, onUpdate: (seen, events) => updates.push({ seen, events }) });
    socket.resume();
    await eventually(() => updates.at(-1)?.seen.revision === revision);
    expect(updates.flatMap(({ seen }) => seen.state.hand)).toEqual([]);
    expect(updates.flatMap(({ events }) => events)).toHaveLength(revision + 1);
  });

  it('resumes after a restart with no event lost or repeated, and delivers what was sent meanwhile', async () => {
    const { id, view, opener } = await started();
    const [statuses, events] = [[], []];
    const live = connect(opener, { onStatus: (status) => statuses.push(status) });
    live.subscribe(id, { after: -1, onUpdate: (_, news) => events.push(...news) });
    await eventually(() => events.length);

    await server.stop();
    const commandId = newCommandId();
    const sent = Promise.all([
      live.send(id, plainMove(view), commandId),
      opener.games.send(id, plainMove(view), commandId),
    ]);
    await server.resume();
    expect(await sent).toMatchObject([view.revision + 1, { revision: view.revision + 1 }]);
    expect(events).toEqual(await opener.games.events(id));
    expect(statuses).toEqual(['open', 'reconnecting', 'open']);
  });

  it("rejects with the server's problem, on both transports", async () => {
    const { id, view, opener } = await started();
    const tooMany = { ...plainMove(view), quantity: 99 };
    const problem = { name: 'ProblemError', status: 409, code: 'illegal-bid' };
    await expect(opener.games.send(id, tooMany)).rejects.toMatchObject(problem);
    await expect(connect(opener).send(id, tooMany)).rejects.toMatchObject(problem);
    const refused = new Promise((onProblem) => connect(opener).subscribe(newCommandId(), { onUpdate() {}, onProblem }));
    expect(await refused).toMatchObject({ code: 'game-not-found' });
  });

  it('stops for good when its token is refused', async () => {
    const live = connect(new BluffhouseClient({ baseUrl: server.url, token: 'stale' }));
    await expect(live.send(newCommandId(), { type: 'LeaveGame' })).rejects.toMatchObject({ status: 401 });
    expect(live.status).toBe('closed');
  });

  it('can give up on a read at once, and still deliver a command', async () => {
    const client = new BluffhouseClient({ baseUrl: server.url, retryForMs: 50_000, retryReadsForMs: 0 });
    await client.account.createGuest('Ann');
    await server.stop();
    const created = client.games.create('liars-dice');
    await expect(client.site()).rejects.toMatchObject({ code: 'unreachable' });
    await server.resume();
    expect(await created).toMatchObject({ status: 'lobby' });
  });

  it('says so when no server answers', async () => {
    await server.stop();
    const client = new BluffhouseClient({ baseUrl: server.url, retryForMs: 0 });
    await expect(client.site()).rejects.toMatchObject({ status: 503, code: 'unreachable' });
    await server.resume();
  });

  it('names its player in calls, links and sockets, and watches the inbox again after a reconnection', async () => {
    const [ann, bob] = [await server.guest('Ann'), await server.guest('Bob')];
    const refusals: string[] = [];
    const client = new BluffhouseClient({
      baseUrl: server.url,
      token: bob.token,
      onOtherSession: ({ code }) => refusals.push(code),
    });
    client.actFor(ann.id);
    await expect(client.safety.eraseMe()).rejects.toMatchObject({ code: 'wrong-player' });
    expect(refusals).toEqual(['wrong-player']);
    expect((await client.account.me()).name).toBe('Bob');
    expect(client.stats.exportUrl({ format: 'csv' })).toMatch(`/me/history/export?format=csv&forPlayer=${ann.id}`);
    const problem = await new Promise((resolve) => client.live({ WebSocket, onStatus: (_, why) => resolve(why) }));
    expect(problem).toMatchObject({ code: 'wrong-player' });

    client.actFor(bob.id);
    const live = client.live({ WebSocket });
    const counts: number[] = [];
    live.watchInbox((unread) => counts.push(unread));
    await eventually(() => counts.length === 1);
    live.reconnect();
    await eventually(() => counts.length === 2);
    live.close();
  });
});
