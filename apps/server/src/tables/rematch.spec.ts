import { playOut, TestServer } from '../../test/harness.js';

describe('a rematch', () => {
  let server;
  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server.stop());

  async function finished(options = {}) {
    const table = await server.table({ options: { roundLimit: 1, ...options } });
    return { ...table, end: await playOut(table.id, table.players) };
  }

  it('is one table when two ask at once, takes a latecomer by the old code, and carries the gold cup', async () => {
    const { id, code, players, end } = await finished({ penalty: 'Sing a verse' });
    const [first, second] = await Promise.all(
      players.map(async (each) => (await each.post(`/games/${id}/rematch`)).body),
    );
    expect(second.id).toBe(first.id);
    expect(first).toMatchObject({ status: 'lobby', seats: [{}], options: { penalty: 'Sing a verse' } });

    const latecomer = await server.guest('Late');
    expect((await latecomer.get(`/codes/${code}`)).body.id).toBe(first.id);
    for (const player of [latecomer, ...players]) await player.act(first.id, { type: 'JoinGame', code });
    const { seats, state } = await players[first.you === 0 ? 0 : 1].act(first.id, { type: 'StartGame' });
    expect(seats[state.goldCup].playerId).toBe(end.seats.find(({ rank }) => rank === 1).playerId);
    expect(state.toAct).toBe(state.goldCup);
  });

  it('can be offered again, as another game, after the first offer is given up', async () => {
    const { id, code, players } = await finished();
    const { body: dropped } = await players[0].post(`/games/${id}/rematch`);
    await players[0].act(dropped.id, { type: 'LeaveGame' });
    expect((await players[1].get(`/codes/${code}`)).body.id).toBe(id);

    const { body: next } = await players[1].post(`/games/${id}/rematch`, { game: 'pants-on-fire' });
    expect(next).toMatchObject({ game: 'pants-on-fire', code, you: 0 });
    expect((await players[0].get(`/codes/${code}`)).body.id).toBe(next.id);
  });

  it('keeps its code through an evening of games', async () => {
    const { id, code, players } = await finished();
    let latest = id;
    for (let game = 0; game < 3; game++) {
      latest = (await players[0].post(`/games/${latest}/rematch`)).body.id;
      await players[1].act((await players[1].get(`/codes/${code}`)).body.id, { type: 'JoinGame', code });
      await players[0].act(latest, { type: 'StartGame' });
      await playOut(latest, players);
    }
    expect((await players[1].get(`/codes/${code}`)).body.id).toBe(latest);
  });

  it('follows a private game whose record is only for its players and those who have its code', async () => {
    const { id, code, players } = await finished();
    const stranger = await server.guest();
    const look = async (viewer) => {
      const answers = await Promise.all(['', '/events', '/chat'].map((rest) => viewer.get(`/games/${id}${rest}`)));
      const { problem } = await (await viewer.socket()).ask({ type: 'subscribe', gameId: id });
      return [...answers.map(({ status }) => status), problem?.status ?? 200];
    };
    expect([await look(stranger), await look(players[1])]).toEqual([Array(4).fill(403), Array(4).fill(200)]);
    await stranger.get(`/codes/${code}`);
    expect(await look(stranger)).toEqual(Array(4).fill(200));
  });

  it('is not for a stranger to offer', async () => {
    const { id } = await finished();
    expect((await (await server.guest()).post(`/games/${id}/rematch`)).body.code).toBe('not-seated');
  });
});
