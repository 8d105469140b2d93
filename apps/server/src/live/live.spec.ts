import { randomUUID } from 'node:crypto';
import { applyChanges } from '@bluffhouse/contracts';
import { eventually, plainMove, playOut, succeeded, TestServer } from '../../test/harness.js';

describe('the WebSocket', () => {
  let server;
  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server.stop());

  it('pushes each event once and in order, as a fetch would show it', async () => {
    const { id, players } = await server.table({ seats: 3, settings: { visibility: 'public' } });
    const viewers = [...players, await server.guest()];
    const sockets = await Promise.all(viewers.map((viewer) => viewer.follow(id, { after: -1 })));
    await playOut(id, players);
    for (const [index, socket] of sockets.entries()) {
      await eventually(() => socket.view.status === 'finished');
      expect(socket.events).toEqual(await viewers[index].events(id));
      expect(socket.view).toEqual(await viewers[index].view(id));
    }
  });

  it('sends changes to a socket that asks for them, which add up to the same views and events', async () => {
    const { id, players } = await server.table({ seats: 3, start: false });
    const [whole, lean] = await Promise.all([players[0].follow(id), players[0].follow(id, { changes: true })]);
    await players[0].act(id, { type: 'StartGame' });
    // The view that a new name brings is the one that later changes apply to.
    for (const name of ['Renamed', 'Player 1']) {
      const view = await players[0].view(id);
      await players[view.state.toAct].act(id, plainMove(view));
      succeeded(await players[1].request('PATCH', '/me', { name }));
    }
    await playOut(id, players);
    await Promise.all([whole, lean].map((socket) => socket.ask({ type: 'ping' })));

    const withViews = ({ received }) => received.filter((message) => message.view);
    let view;
    const rebuilt = withViews(lean).map((message) => {
      view = message.type === 'change' ? applyChanges(view, message) : message.view;
      return { view, events: message.events };
    });
    expect(rebuilt).toEqual(withViews(whole).map(({ view, events }) => ({ view, events })));
    expect([lean.all('update').length, lean.all('revised').length, whole.all('change').length]).toEqual([2, 2, 0]);
  });

  it('sends only the types of event that a socket asks for, in a backlog too', async () => {
    const { id, players } = await server.table({ seats: 3 });
    const eventTypes = ['GameStarted', 'RoundSettled'];
    const [early, none] = await Promise.all(
      [eventTypes, []].map((types) => players[0].follow(id, { after: -1, changes: true, eventTypes: types })),
    );
    await playOut(id, players);
    const late = await players[0].follow(id, { after: -1, eventTypes });
    await Promise.all([early, none, late].map((socket) => socket.ask({ type: 'ping' })));

    const wanted = (await players[0].events(id)).filter(({ type }) => eventTypes.includes(type));
    const eventsOf = ({ received }) => received.flatMap(({ events }) => events ?? []);
    expect(wanted.length).toBeGreaterThan(2);
    expect([early, late, none].map(eventsOf)).toEqual([wanted, wanted, []]);
    expect(none.all('change').at(-1).view.status).toBe('finished');
  });

  it('drops a socket that has stopped reading, and lets it resume', async () => {
    const { id, players } = await server.table({ seats: 2 });
    const [deaf, other] = await Promise.all([players[0].follow(id), players[1].follow(id)]);
    const isConnected = async () =>
      (await players[1].get(`/games/${id}/presence`)).body.connected.includes(players[0].id);
    deaf.raw.pause();
    // A second table is asked for again and again, until the kernel's buffers and then the server's are full.
    const { id: longId, players: others } = await server.table({ seats: 8, settings: { visibility: 'public' } });
    await playOut(longId, others);
    await eventually(async () => {
      for (let count = 0; count < 5; count++) {
        deaf.raw.send(JSON.stringify({ type: 'subscribe', gameId: longId, after: -1 }));
        // This waits its turn behind the subscription, which the next one would otherwise replace unserved.
        await others[0].view(longId);
      }
      return !(await isConnected());
    });
    deaf.raw.resume();
    expect(await deaf.closeCode).toBe(1006);
    expect(await other.ask({ type: 'ping' })).toMatchObject({ type: 'pong' });
    expect((await players[0].follow(id, { after: -1 })).events).toEqual(await players[0].events(id));
  });

  it('resumes from a revision', async () => {
    const { id, players, view } = await server.table();
    const afterBid = await players[view.state.toAct].act(id, plainMove(view));
    const socket = await players[0].follow(id, { after: view.revision });
    await players[afterBid.state.toAct].act(id, plainMove(afterBid));
    await eventually(() => socket.view.round === 2);
    expect(socket.events).toEqual((await players[0].events(id)).slice(view.revision + 1));
  });

  it('takes commands, once each, and answers after the update that they cause', async () => {
    const { id, players, view } = await server.table();
    const socket = await players[view.state.toAct].follow(id);
    const bid = { id: randomUUID(), ...plainMove(view) };
    const answers = await Promise.all([socket.command(id, bid), socket.command(id, bid)]);
    expect(answers).toMatchObject(Array(2).fill({ type: 'ack', revision: view.revision + 1 }));
    const order = socket.received.filter(({ type }) => type !== 'presence').map(({ type }) => type);
    expect(order).toEqual(['welcome', 'update', 'ack', 'update', 'ack', 'ack']);
  });

  it('keeps a second tab in step, and stops after an unsubscribe', async () => {
    const { id, players, view } = await server.table();
    const [first, second, closed] = await Promise.all([1, 2, 3].map(() => players[view.state.toAct].follow(id)));
    await closed.ask({ type: 'unsubscribe', gameId: id });
    await first.command(id, plainMove(view));
    await Promise.all([second, closed].map((socket) => socket.ask({ type: 'ping' })));
    expect(second.view).toEqual(first.view);
    expect(closed.view.revision).toBe(view.revision);
  });

  it('shows a shared screen no hand, even when a player opens it', async () => {
    const { id, players } = await server.table();
    const screen = await players[0].follow(id, { spectate: true, after: -1 });
    const stranger = await (await server.guest()).follow(id, { after: -1 });
    expect(screen.view).toMatchObject({ you: null, code: null, state: { hand: [] } });
    expect(screen.all('update')).toEqual(stranger.all('update'));
    expect((await players[0].get(`/games/${id}?spectate=true`)).body).toEqual(stranger.view);
  });

  it('pushes what another node stored, and both nodes take the same table in turn', async () => {
    const other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
    try {
      const { id, players } = await server.table();
      const spread = [players[0], players[1].on(other)];
      const sockets = await Promise.all(spread.map((player) => player.follow(id, { after: -1 })));
      await playOut(id, spread);
      await eventually(() => sockets.every((socket) => socket.view.status === 'finished'));
      expect(sockets.map((socket) => socket.events)).toEqual(await Promise.all(players.map((each) => each.events(id))));
    } finally {
      await other.stop();
    }
  });
});
