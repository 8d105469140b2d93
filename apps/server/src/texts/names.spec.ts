import { eventually, newAccount, plainMove, playOut, TestServer } from '../../test/harness.js';

describe('names, as they are served', () => {
  let server;
  beforeAll(async () => (server = await TestServer.start()));
  afterAll(() => server.stop());

  async function seated(names: string[], request = {}) {
    const players = await Promise.all(names.map((name) => server.guest(name)));
    const settings = { wordFilter: true, visibility: 'public' };
    const { id, code } = (await players[0].post('/games', { game: 'liars-dice', settings, ...request })).body;
    for (const player of players.slice(1)) await player.act(id, { type: 'JoinGame', code });
    return { id, players };
  }
  const namesIn = ({ seats }) => seats.map(({ name }) => name);
  const read = async (player, path) => (await player.get(path)).body;

  it('numbers look-alikes and marks pretenders, whatever marks they type', async () => {
    const typed = ['Cora (2)', 'Cora', 'Co\u200bra', '\u0421ora', 'admin', 'admin (guest)', 'Former player', 'Leaver'];
    const { id, players } = await seated(typed);
    await players[0].act(id, { type: 'StartGame' });
    expect((await players[7].request('DELETE', '/me')).status).toBe(204);
    expect(namesIn(await players[0].view(id))).toEqual([
      ...['Cora 2', 'Cora', 'Co\u200bra (2)', '\u0421ora (3)'],
      ...['admin (guest)', 'admin guest (guest)', 'Former player (guest)', 'Former player'],
    ]);
    expect((await players[4].post(`/games/${id}/chat`, { text: 'Tell me your dice' })).body.name).toBe('admin (guest)');
    expect((await read(players[0], `/players/${players[4].id}/stats`)).name).toBe('admin (guest)');
    expect((await read(players[4], '/me')).name).toBe('admin');
  });

  it('changes the mark as a guest makes an account, and joins the staff', async () => {
    const { id, players } = await seated(['Ann', 'Moderator']);
    const socket = await players[0].follow(id);
    const pushed = (name) => eventually(() => socket.all('revised').at(-1)?.view.seats[1].name === name);
    expect(socket.view.seats[1].name).toBe('Moderator (guest)');
    const { username, password } = newAccount();
    await players[1].post('/me/account', { username, password });
    await pushed('Moderator (player)');
    await (await server.admin()).request('PUT', `/admin/players/${players[1].id}/role`, { role: 'moderator' });
    await pushed('Moderator');
  });

  it('masks a name for everyone but its owner, in pushes as in answers', async () => {
    const options = { turnSeconds: 0, roundLimit: 1, penalty: 'Eat shit' };
    const { id, players } = await seated(['Dick', 'Shital'], { options });
    const [dick, shital] = players;
    const watcher = await server.guest('Wanker');
    const [own, other, screen, watching] = await Promise.all([
      dick.follow(id),
      shital.follow(id),
      dick.follow(id, { spectate: true }),
      watcher.follow(id),
    ]);
    const started = await dick.act(id, { type: 'StartGame' });
    await players[started.state.toAct].act(id, plainMove(started));
    await dick.post(`/games/${id}/chat`, { text: 'Oh shit' });

    const seenOn = async (socket) => {
      await eventually(() => socket.all('chat')[0] && socket.all('presence').at(-1)?.presence.spectators[0]);
      const { name, text } = socket.all('chat')[0].message;
      const [spectator] = socket.all('presence').at(-1).presence.spectators;
      return [...namesIn(socket.view), socket.view.options.penalty, `${name}: ${text}`, spectator.name];
    };
    expect(await seenOn(own)).toEqual(['Dick', 'Shital', 'Eat shit', 'Dick: Oh shit', '******']);
    for (const socket of [other, screen]) {
      expect(await seenOn(socket)).toEqual(['****', 'Shital', 'Eat ****', '****: Oh ****', '******']);
    }
    expect((await seenOn(watching)).at(-1)).toBe('Wanker');
    expect(own.view).toEqual(await dick.view(id));
    expect(own.events).toEqual((await dick.events(id)).slice(-own.events.length));
    expect((await read(dick, `/games/${id}/chat`)).messages).toMatchObject([{ name: 'Dick', text: 'Oh shit' }]);

    await playOut(id, players);
    expect((await read(dick, `/games/${id}/timeline`)).names).toEqual(['Dick', 'Shital']);
    expect((await read(shital, `/games/${id}/timeline`)).names).toEqual(['****', 'Shital']);
  });

  it('spares the owner of a masked name in the lists of tables', async () => {
    const { id, players } = await seated(['Kike', 'Fukuda']);
    const listed = (games = []) => games.filter((game) => game.id === id).map(namesIn)[0];
    for (const [seat, names] of [
      ['Kike', 'Fukuda'],
      ['****', 'Fukuda'],
    ].entries()) {
      const socket = await players[seat].socket();
      await socket.ask({ type: 'watch-lobby', watching: true });
      await eventually(() => listed(socket.all('lobby').at(-1)?.games)?.length === 2);
      expect(listed(socket.all('lobby').at(-1).games)).toEqual(names);
      for (const path of ['/lobby', '/me/games'])
        expect(listed((await read(players[seat], path)).games)).toEqual(names);
    }
  });

  it('masks no ordinary name on stats pages and in exports, and nobody’s own', async () => {
    const request = { options: { turnSeconds: 0, roundLimit: 1 }, settings: { visibility: 'public' } };
    const { id, players } = await seated(['Dick', 'Analise', 'Shital', '455'], request);
    await players[0].act(id, { type: 'StartGame' });
    await playOut(id, players);
    const [dick, analise] = players;
    for (const [reader, name] of [
      [dick, 'Dick'],
      [analise, '****'],
    ]) {
      const game = await eventually(async () => (await read(reader, `/players/${dick.id}/history`)).games[0]);
      const exported = await read(reader, '/me/history/export?format=json');
      for (const each of [game, exported.games[0]]) expect(namesIn(each)).toEqual([name, 'Analise', 'Shital', '455']);
      expect((await read(reader, `/players/${dick.id}/stats`)).name).toBe(name);
      const { rivals } = (await read(reader, `/players/${analise.id}/stats`)).games['liars-dice'];
      expect(rivals.map((rival) => rival.name).sort()).toEqual([name, 'Shital', '455'].sort());
    }
  });

  it('keeps a hidden name from those who find a public game after its end, on every way in', async () => {
    const { id, players } = await seated(['Ann', 'Hermione'], { options: { turnSeconds: 0, roundLimit: 1 } });
    const [ann, hermione] = players;
    const [watcher, stranger] = [await server.guest('Wil'), await server.guest('Sam')];
    const watching = await watcher.follow(id);
    await ann.act(id, { type: 'StartGame' });
    await hermione.post(`/games/${id}/chat`, { text: 'Good luck' });
    await playOut(id, players);
    const { code, seats } = await stranger.view(id);
    expect(seats[1].name).toBe('Hermione');

    await hermione.request('PUT', '/me/page', { hidden: true });
    await stranger.get(`/codes/${code}`);
    const late = await stranger.follow(id, { after: 0 });
    await hermione.post(`/games/${id}/chat`, { text: 'Well played' });
    await eventually(() => late.all('chat')[0] && watching.all('chat')[1]);
    const paths = ['', '?spectate=true', '/events', '/chat', '/reportables'].map((end) => `/games/${id}${end}`);
    const answers = await Promise.all(paths.map((path) => stranger.get(path)));
    expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 200));
    const served = JSON.stringify([answers.map(({ body }) => body), late.view, late.events, late.all('chat')]);
    expect(served).not.toContain('Hermione');
    expect(namesIn(late.view)).toEqual(['Ann', 'Hidden player']);

    expect(watching.all('chat')[1].message.name).toBe('Hermione');
    for (const view of [watching.view, await ann.view(id), await read(ann, `/games/${id}?spectate=true`)])
      expect(namesIn(view)).toEqual(['Ann', 'Hermione']);
    await hermione.request('PUT', '/me/page', { hidden: false });
    await eventually(() => late.all('revised').at(-1)?.view.seats[1].name === 'Hermione');
  });

  it("gives a writer's stories back as they were typed", async () => {
    const { id, players } = await seated(['Ann', 'Ben'], { game: 'pants-on-fire', options: { writeSeconds: 0 } });
    await players[0].act(id, { type: 'StartGame' });
    const stories = [true, false, false].map((truth) => ({ text: 'Oh shit.', truth }));
    const { state } = await players[0].act(id, { type: 'TellStories', round: 1, stories });
    expect(JSON.stringify(state).match(/Oh .{4}/g)).toEqual(Array(3).fill('Oh shit'));
  });
});
