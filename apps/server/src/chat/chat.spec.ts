import { randomUUID } from 'node:crypto';
import { eventually, TestServer } from '../../test/harness.js';

describe('company at a table', () => {
  let server;
  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server.stop());

  async function heard(socket) {
    await socket.ask({ type: 'ping' });
    return socket.all('chat').map(({ message }) => message.text ?? message.signal);
  }
  const history = async (player, id) => (await player.get(`/games/${id}/chat`)).body.messages.map(({ text }) => text);

  it('shows who is connected, counting a player with two tabs once', async () => {
    const { id, players } = await server.table();
    const watcher = await server.guest('Wanda');
    const [socket, firstTab, secondTab] = await Promise.all(
      [watcher, players[1], players[1]].map((each) => each.follow(id)),
    );
    const presence = () => socket.all('presence').at(-1)?.presence;
    await eventually(() => presence()?.connected.length);
    const expected = {
      connected: [players[1].id],
      spectators: [{ playerId: watcher.id, name: 'Wanda' }],
      spectatorCount: 1,
    };
    expect(presence()).toEqual(expected);

    await firstTab.ask({ type: 'unsubscribe', gameId: id });
    expect((await watcher.get(`/games/${id}/presence`)).body).toEqual(expected);
    secondTab.raw.terminate();
    await eventually(() => presence().connected.length === 0);
  });

  it("carries chat once per id, outside the game's stream", async () => {
    const { id, players, view } = await server.table();
    const socket = await players[1].follow(id);
    const line = { id: randomUUID(), text: '<b>hello</b> 👋' };
    await Promise.all([1, 2].map(() => players[0].post(`/games/${id}/chat`, line)));
    await players[1].post(`/games/${id}/chat`, { id: line.id, text: 'hi' });
    expect(await heard(socket)).toEqual([line.text, 'hi']);
    expect(await history(players[0], id)).toEqual([line.text, 'hi']);
    expect((await players[0].view(id)).revision).toBe(view.revision);
    expect((await (await server.guest()).post(`/games/${id}/chat`, line)).body.code).toBe('not-seated');
  });

  it('takes only hand signals at a silent table', async () => {
    const { id, players } = await server.table({ options: { silent: true } });
    const socket = await players[1].follow(id);
    expect((await players[0].post(`/games/${id}/chat`, { text: 'psst' })).body.code).toBe('silent-table');
    await players[0].post(`/games/${id}/chat`, { signal: 'shrug' });
    expect(await heard(socket)).toEqual(['shrug']);
  });

  it('keeps a muted player from the one who muted them, and from nobody else', async () => {
    const { id, players } = await server.table({ seats: 3 });
    const sockets = await Promise.all(players.slice(1).map((player) => player.follow(id)));
    await players[1].request('PUT', `/me/mutes/${players[0].id}`);
    await players[0].post(`/games/${id}/chat`, { text: 'blah' });
    expect(await Promise.all(sockets.map(heard))).toEqual([[], ['blah']]);
    expect(await history(players[1], id)).toEqual([]);
    expect((await players[1].get('/me/mutes')).body.players).toEqual([{ playerId: players[0].id, name: 'Player 0' }]);
    await players[1].request('DELETE', `/me/mutes/${players[0].id}`);
    expect(await history(players[1], id)).toEqual(['blah']);
  });

  it('masks rude names and chat once the host switches the filter on', async () => {
    const { id, code, players } = await server.table({ seats: 1, start: false });
    const rude = await server.guest('Sh1t head');
    expect((await rude.act(id, { type: 'JoinGame', code })).seats[1].name).toBe('Sh1t head');
    await rude.post(`/games/${id}/chat`, { text: 'oh fuck, Scunthorpe' });
    const { body } = await players[0].request('PATCH', `/games/${id}`, { settings: { wordFilter: true } });
    expect(body.seats[1].name).toBe('**** head');
    expect(await history(players[0], id)).toEqual(['oh ****, Scunthorpe']);
  });

  it("hands a guest's seat, with its hand, to their new cookie", async () => {
    const { id, players } = await server.table();
    const { hand } = (await players[1].act(id, { type: 'LeaveGame' })).state;
    const again = await server.guest('Player 1');
    const socket = await again.follow(id);
    await players[0].act(id, { type: 'HandOverSeat', seat: 1, playerId: again.id });
    await eventually(() => socket.view.you === 1);
    expect(socket.view.state.hand).toEqual(hand);
    expect(await players[1].view(id)).toMatchObject({ you: null, state: { hand: [] } });
  });
});
