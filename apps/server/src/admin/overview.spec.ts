import postgres from 'postgres';
import { eventually, playOut, succeeded, TestServer, type TestPlayer } from '../../test/harness.js';
import { guests, seat, storiesBy } from '../../test/moderation.js';
import { playersCalled } from '../moderation/players/called.js';

let server: TestServer;
let staff: TestPlayer;

beforeAll(async () => {
  server = await TestServer.start();
  staff = await server.moderator();
});
afterAll(() => server.stop());

const search = async (query: Record<string, string>) =>
  succeeded(await staff.get(`/admin/games?${new URLSearchParams(query)}`));
const idsOf = async (query: Record<string, string>) => (await search(query)).games.map(({ id }) => id);
const caughtUp = () =>
  eventually(async () =>
    succeeded(await staff.get('/admin/overview')).projections.some(
      ({ name, lag }) => name === 'all-games' && lag.events === 0,
    ),
  );

it('counts games, commands, cases and the people on every node', async () => {
  const other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
  try {
    const { id, players } = await server.table();
    await server.table({ start: false });
    await Promise.all([players[0].socket(), ...players.map((player) => player.on(other).socket())]);
    succeeded(await players[0].post(`/games/${id}/disputes`, { round: 1, reason: 'Loaded dice' }));
    const overview = await eventually(async () => {
      const { body } = await staff.get('/admin/overview');
      const commands = body.commandsBySecond.reduce((a, b) => a + b);
      return body.playersOnline === 2 && body.tablesWaiting === 1 && commands === 5 && body;
    });
    expect(overview).toMatchObject({ gamesInProgress: 1, openCases: 1 });
    expect(overview.projections.map(({ name }) => name)).toEqual(expect.arrayContaining(['live-games', 'all-games']));
  } finally {
    await other.stop();
  }
});

it('finds a game by id, code, player, status and date', async () => {
  const [ada, bob] = [await server.account('Ada 100% Lovelace'), await server.guest('Bob')];
  const { id, code } = succeeded(await ada.post('/games', { game: 'liars-dice', options: { roundLimit: 1 } }));
  await bob.act(id, { type: 'JoinGame', code });
  await ada.act(id, { type: 'StartGame' });
  await playOut(id, [ada, bob]);
  const waiting = succeeded(await bob.post('/games', { game: 'pants-on-fire' }));
  await caughtUp();

  for (const q of [id, code.toLowerCase(), ada.id, 'ada 100%', ada.username!]) expect(await idsOf({ q })).toEqual([id]);
  for (const q of ['%', '_da', '\\', "'; --"]) expect(await idsOf({ q })).toEqual([]);
  expect(await idsOf({ q: 'Bob' })).toEqual([waiting.id, id]);
  expect(await idsOf({ q: 'Bob', game: 'pants-on-fire' })).toEqual([waiting.id]);
  const [found] = (await search({ status: 'finished' })).games;
  expect(found).toMatchObject({ id, code, seats: [{ name: 'Ada 100% Lovelace' }, { name: 'Bob' }] });
  expect(await idsOf({ from: found.createdAt })).toEqual([waiting.id, id]);
  expect(await idsOf({ q: 'Bob', before: found.createdAt })).toEqual([]);
  expect(await idsOf({ q: 'Bob', from: '0000-01-01', before: '9999-12-31' })).toHaveLength(2);

  const opened = succeeded(await bob.post(`/games/${id}/disputes`, { round: 1, reason: 'Unfair' }));
  succeeded(await staff.post(`/admin/disputes/${opened.id}/ruling`, { outcome: 'void-game', note: 'It was' }));
  await caughtUp();
  expect([await idsOf({ status: 'voided' }), await idsOf({ status: 'finished' })]).toEqual([[id], []]);
});

it('finds the games of a pair, and says who won each, how long it took and whether it was rated', async () => {
  const [una, vic, unaToo] = [await server.account('Una'), await server.account('Vic'), await server.guest('Una Two')];
  const started = async (...players: TestPlayer[]) => {
    const id = await seat(players, 'liars-dice', { roundLimit: 1 });
    await players[0].act(id, { type: 'StartGame' });
    return id;
  };
  const ended = await started(una, vic);
  const winner = (await playOut(ended, [una, vic])).seats.findIndex(({ rank }) => rank === 1);
  const inPlay = await started(vic, unaToo);
  const lobby = await seat([unaToo, una]);
  await caughtUp();
  await eventually(async () => (await search({ q: ended })).games[0].result);

  expect(await idsOf({ q: una.id, with: vic.id })).toEqual([ended]);
  expect(await idsOf({ q: 'vic', with: 'una' })).toEqual([inPlay, ended]);
  expect(await idsOf({ with: vic.id })).toEqual([inPlay, ended]);
  expect(await idsOf({ q: 'una', with: 'una' })).toEqual([lobby]);
  expect(await idsOf({ q: ended, with: 'vic' })).toEqual([ended]);
  for (const other of [una.id, 'nobody at all']) expect(await idsOf({ q: una.id, with: other })).toEqual([]);
  expect(await idsOf({ q: lobby, with: vic.id })).toEqual([]);
  expect((await search({ q: 'una' })).games).toMatchObject([
    { rated: null, result: null },
    { rated: false, result: null },
    { rated: true, result: { winners: [winner], rounds: 1, seconds: expect.any(Number) } },
  ]);
});

it.each([
  ['Bob Baker', ['Baker', 'bAKER', 'b bak']],
  ['Émile', ['émile', 'ÉMILE', 'emile', 'E\u0301mile']],
  ['Дмитрий', ['дмитрий', 'ДМИТРИЙ', 'Митр']],
  ['ΟΔΥΣΣΕΑΣ', ['Οδυσσέας']],
  ['Straße', ['STRASSE']],
  ['İpek Işık', ['ipek IŞIK']],
  ['Արամ', ['ԱՐԱՄ']],
  ['山田太郎', ['太郎', '郎']],
])('finds %s in games, players and the log by %j', async (name, queries) => {
  const player = await server.guest('Not yet');
  succeeded(await player.request('PATCH', '/me', { name }));
  const { id } = succeeded(await player.post('/games', { game: 'liars-dice' }));
  succeeded(await staff.post(`/admin/players/${player.id}/sanctions`, { kind: 'warn', reason: 'Be kind.' }));
  await caughtUp();
  for (const q of queries) {
    const get = async (path: string) => succeeded(await staff.get(`/admin/${path}=${encodeURIComponent(q)}`));
    expect(await idsOf({ q })).toEqual([id]);
    expect((await get('players?q')).players).toMatchObject([{ name }]);
    expect((await get('players?only=staff&q')).players).toEqual([]);
    expect((await get('log?player')).entries).toMatchObject([{ player: { name } }]);
  }
});

it('folds every letter that has a case, and looks a name up in the index', async () => {
  const sql = postgres(server.env.DATABASE_URL, { max: 1 });
  try {
    // Above these, a later Unicode may add letters that the migration does not know.
    const letters = Array.from({ length: 0x1c80 }, (_, point) => String.fromCodePoint(point)).filter((each) =>
      /\p{Lu}/u.test(each),
    );
    const unlike = await sql`
      select big from unnest(${letters}::text[], ${letters.map((each) => each.toLowerCase())}::text[]) as pair (big, small)
      where core.fold(big) <> core.fold(small)`;
    expect([letters.includes('Ж'), [...unlike]]).toEqual([true, []]);
    await sql`set enable_seqscan = off`;
    const { text, values } = playersCalled('дмитрий');
    expect(JSON.stringify(await sql.unsafe(`explain ${text}`, values))).toContain('players_search');
  } finally {
    await sql.end();
  }
});

it('says whom a game in play waits for and since when, in the list and in its replay', async () => {
  const { id, players, view } = await server.table({ game: 'pants-on-fire', options: { writeSeconds: 0 } });
  await players[0].act(id, { type: 'TellStories', round: 1, stories: storiesBy('Quick') });
  await caughtUp();
  const waits = async () => [
    (await search({ q: id })).games[0].wait,
    succeeded(await staff.get(`/admin/games/${id}/timeline`)).wait,
  ];
  const wait = {
    players: [{ playerId: players[1].id, name: 'Player 1' }],
    since: view.askedAt,
    away: false,
    paused: false,
  };
  expect(await waits()).toEqual([wait, wait]);
  await players[0].act(id, { type: 'LeaveGame' });
  expect(await waits()).toMatchObject(Array(2).fill({ players: [{ name: 'Player 0' }], away: true }));
  succeeded(await staff.post(`/admin/games/${id}/end`));
  expect(await waits()).toEqual([null, null]);
});

it('pages through games that were opened at once, with none missed or repeated', async () => {
  const host = await server.guest('Busy host');
  const created = await Promise.all(Array.from({ length: 30 }, () => host.post('/games', { game: 'liars-dice' })));
  await caughtUp();
  const first = await search({ q: 'busy' });
  const second = await search({ q: 'busy', cursor: first.next });
  expect([first.games.length, second.next]).toEqual([25, null]);
  expect([...first.games, ...second.games].map(({ id }) => id).sort()).toEqual(
    created.map(({ body }) => body.id).sort(),
  );
});

it('finds the same games whether a name fits few players or many', async () => {
  const ids = [];
  for (let host = 0; host < 14; host++) {
    const player = await server.guest(`Crowd ${host}`);
    ids.unshift(succeeded(await player.post('/games', { game: 'liars-dice' })).id);
  }
  await caughtUp();
  expect(await idsOf({ q: 'crowd' })).toEqual(ids);
  expect(await idsOf({ q: 'crowd 1' })).toEqual([...ids.slice(0, 4), ids.at(-2)]);

  const [one, other, loner] = await guests(server, 'Crowd A', 'Crowd B', 'Loner');
  const [among, beside] = [await seat([one, other]), await seat([one, loner])];
  await caughtUp();
  expect(await idsOf({ q: 'crowd', with: 'crowd' })).toEqual([among]);
  expect(await idsOf({ q: 'crowd', with: 'loner' })).toEqual([beside]);
  expect(await idsOf({ q: 'loner', with: 'crowd' })).toEqual([beside]);
});

it.each(['q=%00', 'with=%00', 'status=lost', 'from=yesterday', 'cursor=1', 'game=%00'])('refuses %s', async (query) => {
  expect((await staff.get(`/admin/games?${query}`)).status).toBe(400);
});
