import postgres from 'postgres';
import { eventually, plainMove, playOut, TestServer } from '../../test/harness.js';

describe('the lobby', () => {
  let server, sql;

  beforeAll(async () => {
    server = await TestServer.start();
    sql = postgres(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), sql.end()]));

  const listed = async (player, path, gameId) => (await player.get(path)).body.games.find(({ id }) => id === gameId);

  it('lists a public table live until it ends, and never a private one', async () => {
    const socket = await (await server.guest()).socket();
    await socket.ask({ type: 'watch-lobby', watching: true });
    const latest = () => socket.all('lobby').at(-1)?.games;
    const hidden = await server.table();
    const { id, code, players } = await server.table({ settings: { visibility: 'public' }, start: false });
    await eventually(() => latest()?.[0]?.seats.length === 2);
    expect(latest()).toMatchObject([
      { id, code, status: 'lobby', seats: [{ name: 'Player 0' }, { name: 'Player 1' }] },
    ]);

    await players[0].act(id, { type: 'StartGame' });
    await playOut(id, players);
    await eventually(() => latest().length === 0);
    expect(JSON.stringify(socket.received)).not.toContain(hidden.id);
  });

  it('lists your games while you may take your seat', async () => {
    const { id, players } = await server.table({ seats: 3 });
    await players[1].act(id, { type: 'LeaveGame' });
    await eventually(() => listed(players[2], '/me/games', id));
    await players[0].act(id, { type: 'RemovePlayer', playerId: players[2].id });
    await eventually(async () => !(await listed(players[2], '/me/games', id)));
    expect(await listed(players[1], '/me/games', id)).toMatchObject({ status: 'playing', round: 1 });
  });

  it('rebuilds a read model of an older version to the same rows', async () => {
    const { id, players, view } = await server.table({ seats: 3 });
    const afterBid = await players[view.state.toAct].act(id, plainMove(view));
    await players[afterBid.state.toAct].act(id, plainMove(afterBid));
    const caughtUp = async () => (await listed(players[0], '/me/games', id))?.round === 2;
    const rows = async () => [...(await sql`select * from read.live_games order by id`)];
    await eventually(caughtUp);
    const live = await rows();

    await server.stop();
    await sql`update read.checkpoints set version = 0 where projection = 'live-games'`;
    await sql`update read.live_games set round = 99`;
    await server.resume();
    await eventually(caughtUp);
    expect(await rows()).toEqual(live);
  });

  it('sends players who ask for a quick match at once to one table, until it starts', async () => {
    const players = await Promise.all([1, 2, 3].map(() => server.guest()));
    const ask = async (player) => (await player.post('/quick-match', { game: 'liars-dice' })).body;
    const views = await Promise.all(players.map(ask));
    const [{ id, code }] = views;
    expect(views.map((view) => view.id)).toEqual([id, id, id]);

    for (const player of players) await player.act(id, { type: 'JoinGame', code });
    await players[views.findIndex(({ you }) => you === 0)].act(id, { type: 'StartGame' });
    expect(await ask(await server.guest())).toMatchObject({ status: 'lobby', you: 0, seats: [{}] });
  });
});
