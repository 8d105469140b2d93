import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { eventually, outcome, plainMove, playOut, succeeded, TestServer } from '../../test/harness.js';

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

  it("lists a table's rules, and ratings while it is rated, but not that of a hidden player", async () => {
    const [host, hidden, guest] = [await server.account(), await server.account(), await server.guest()];
    await hidden.request('PUT', '/me/page', { hidden: true });
    const { id, code } = succeeded(
      await host.post('/games', { game: 'liars-dice', settings: { visibility: 'public' } }),
    );
    const rowWhen = (check) =>
      eventually(async () => {
        const row = await listed(guest, '/lobby', id);
        return row && check(row) && row;
      });
    await host.act(id, { type: 'ChangeOptions', options: { wildOnes: true, penalty: 'Sing' } });
    await hidden.act(id, { type: 'JoinGame', code });
    expect(await rowWhen(({ seats }) => seats.length === 2)).toMatchObject({
      options: (await host.view(id)).options,
      rated: true,
      seats: [{ rating: 1000 }, { rating: null }],
    });
    await guest.act(id, { type: 'JoinGame', code });
    expect(await rowWhen(({ seats }) => seats.length === 3)).toMatchObject({
      rated: false,
      seats: [{ rating: null }, {}, {}],
    });
    await guest.act(id, { type: 'LeaveGame' });
    await host.act(id, { type: 'StartGame' });
    expect(await rowWhen(({ status }) => status === 'playing')).toMatchObject({ rated: true });
    await playOut(id, [host, hidden]);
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

  const open = async (host, settings = {}, game = 'liars-dice') =>
    succeeded(await host.post('/games', { game, settings: { visibility: 'public', ...settings } }));
  const join = async (player, { id, code }) => outcome(await player.send(id, { type: 'JoinGame', code }));
  const outlook = async (player, { id }) => (await player.get(`/games/${id}/seat`)).body.refusal;
  const block = (player, other) => player.request('PUT', `/me/blocks/${other.id}`);
  const guests = (count) => Promise.all(Array.from({ length: count }, (_, each) => server.guest(`Guest ${each}`)));

  it("lists two of a host's tables, so that a flood of them hides nobody's", async () => {
    const [host, flooder] = await guests(2);
    const real = await open(host);
    const flood = [];
    while (flood.length < 51) flood.push((await open(flooder)).id);
    await eventually(() => listed(host, '/lobby', flood.at(-1)));
    const { games } = (await host.get('/lobby')).body;
    expect(games.filter(({ hostId }) => hostId === flooder.id).map(({ id }) => id)).toEqual(flood.slice(-2).reverse());
    expect(games.map(({ id }) => id)).toContain(real.id);
  });

  it('seats a guest at a table for accounts only once they have an account', async () => {
    const [host, guest] = await guests(2);
    const table = await open(host, { accountsOnly: true });
    expect(await eventually(() => listed(guest, '/lobby', table.id))).toMatchObject({ accountsOnly: true });
    expect([await join(guest, table), (await outlook(guest, table)).code]).toEqual([
      '403 accounts-only',
      'accounts-only',
    ]);
    succeeded(await guest.post('/me/account', { username: 'newcomer', password: 'only for the tests' }));
    expect([await outlook(guest, table), await join(guest, table)]).toEqual([null, '200']);
  });

  describe('a block', () => {
    it("keeps a player from the host's tables and takes those off their list, without a word of it, until undone", async () => {
      const [host, pest, other] = await guests(3);
      expect([outcome(await block(host, pest)), outcome(await block(host, pest))]).toEqual(['204', '204']);
      const sockets = await Promise.all([pest, other].map((each) => each.socket()));
      for (const socket of sockets) await socket.ask({ type: 'watch-lobby', watching: true });
      const [table, later] = [await open(host), await open(other)];
      const watched = (socket) => socket.all('lobby').flatMap(({ games }) => games.map(({ id }) => id));
      await eventually(() => sockets.every((socket) => watched(socket).includes(later.id)));
      expect(sockets.map((socket) => watched(socket).includes(table.id))).toEqual([false, true]);
      expect(await listed(pest, '/lobby', table.id)).toBeUndefined();
      expect(await join(pest, table)).toBe('409 seat-unavailable');
      expect(JSON.stringify([await outlook(pest, table), (await pest.get('/me/data')).body])).not.toContain(host.id);
      expect((await host.get('/me/blocks')).body).toEqual({ blocked: [{ playerId: pest.id, name: 'Guest 1' }] });

      await host.request('DELETE', `/me/blocks/${pest.id}`);
      expect(await join(pest, table)).toBe('200');
    });

    it('leaves an opponent their seat in a running game, and keeps them from the rematch', async () => {
      const { id, code, players } = await server.table({ options: { roundLimit: 1 } });
      const [host, rival] = players;
      await block(host, rival);
      await rival.act(id, { type: 'LeaveGame' });
      expect((await rival.act(id, { type: 'JoinGame', code })).seats[1].away).toBe(null);
      await playOut(id, players);
      expect(await join(rival, (await host.post(`/games/${id}/rematch`)).body)).toBe('409 seat-unavailable');
    });

    it("is in its maker's download, goes with an erased player, and gives away no hidden name", async () => {
      const [player, hidden] = await guests(2);
      succeeded(await hidden.request('PUT', '/me/page', { hidden: true }));
      await block(player, hidden);
      expect((await player.get('/me/blocks')).body.blocked).toMatchObject([{ name: 'Hidden player' }]);
      expect((await player.get('/me/data')).body.blockedPlayers).toMatchObject([{ blockedId: hidden.id }]);
      succeeded(await hidden.request('DELETE', '/me'));
      expect(await sql`select from core.blocks where player_id = ${player.id}`).toHaveLength(0);
      const refusals = [await block(player, player), await block(player, { id: randomUUID() })];
      expect(refusals.map(outcome)).toEqual(['409 cannot-block', '404 player-not-found']);
    });
  });

  describe('a quick match', () => {
    // No other test here opens a public table of this game.
    const GAME = 'pants-on-fire';
    const matchOf = async (player) => succeeded(await player.post('/quick-match', { game: GAME })).id;
    /** The table that a player is sent to, or null if one is opened for them, which they then leave. */
    async function sentTo(player) {
      const id = await matchOf(player);
      if ((await player.view(id)).you === null) return id;
      await player.act(id, { type: 'LeaveGame' });
      return null;
    }

    it('takes a table that was opened by hand, while it would seat the player and its host is there', async () => {
      const [host, seated, guest, blocker, blocked] = await guests(5);
      const table = await open(host, {}, GAME);
      const socket = await host.follow(table.id);
      await join(seated, table);
      await Promise.all([block(blocker, seated), block(seated, blocked)]);
      await eventually(() => listed(guest, '/lobby', table.id));
      expect([await sentTo(guest), await sentTo(blocker), await sentTo(blocked)]).toEqual([table.id, null, null]);

      await host.act(table.id, { type: 'ChangeOptions', settings: { accountsOnly: true } });
      const member = await server.account();
      expect([await sentTo(guest), await sentTo(member)]).toEqual([null, table.id]);

      await socket.ask({ type: 'unsubscribe', gameId: table.id });
      expect([await sentTo(member), await matchOf(host)]).toEqual([null, table.id]);
    });
  });
});
