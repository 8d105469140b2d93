import postgres from 'postgres';
import { eventually, outcome, PASSWORD, succeeded, TestServer } from '../../test/harness.js';
import { read, report, sanction, say, seat, storyTable } from '../../test/moderation.js';
import { openStoreOf } from '../../test/stores.js';

/** Everything that the leaver types, is called, or has said about them holds this word. */
const MARK = 'zanzibar';
const MARKED = new RegExp(MARK, 'i');
const SHOWN_TO_BOB = ['', '/events', '/chat', '/presence', '/reportables'];

describe('privacy', () => {
  let server, other, sql, store, admin, mod;
  let leaver, bob, cat, finished, playing, lobby, caseId;

  const vote = async (gameId, ...voters) => {
    const { turn } = await voters[0].view(gameId);
    for (const voter of voters) await voter.act(gameId, { type: 'CastVote', turn, votes: [true, false, false] });
  };

  /** The tables of every schema that have a row which holds some text, and the event log if it does. */
  async function tablesHolding(text) {
    const tables = await sql`
      select table_schema as schema, table_name as name from information_schema.tables
      where table_schema not in ('pg_catalog', 'information_schema', 'log') order by 1, 2`;
    const holding = [];
    for (const { schema, name } of tables) {
      const rows =
        await sql`select 1 from ${sql(schema)}.${sql(name)} each where each::text ilike ${`%${text}%`} limit 1`;
      if (rows.length > 0) holding.push(`${schema}.${name}`);
    }
    const log = JSON.stringify(await store.readAll(null, 10_000)).toLowerCase();
    return log.includes(text) ? [...holding, 'the log'] : holding;
  }

  const caughtUp = () =>
    eventually(async () =>
      (await read(admin, '/admin/projections')).projections.every(
        ({ state, lag }) => state === 'running' && lag.events === 0,
      ),
    );

  async function everythingServed(node) {
    const games = [finished, playing, lobby].flatMap((id) => SHOWN_TO_BOB.map((rest) => `/games/${id}${rest}`));
    const staffPaths = [
      `/admin/games/${finished}/timeline`,
      `/admin/disputes/${caseId}`,
      '/admin/games',
      '/admin/log',
      '/admin/reports',
      '/admin/players',
      `/admin/players/${cat.id}`,
    ];
    return JSON.stringify([
      await Promise.all(
        [...games, '/me/games', '/me/data', `/games/${finished}/timeline`, `/disputes/${caseId}`].map((path) =>
          read(bob.on(node), path),
        ),
      ),
      await Promise.all(staffPaths.map((path) => read(mod.on(node), path))),
    ]);
  }

  beforeAll(async () => {
    server = await TestServer.start();
    other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
    sql = postgres(server.env.DATABASE_URL);
    store = await openStoreOf(server.env.DATABASE_URL);
    [admin, mod, bob, cat] = [
      await server.admin(),
      await server.moderator('Mo'),
      await server.guest('Bob'),
      await server.guest('Cat'),
    ];
    succeeded(
      await server.request('POST', '/accounts', { username: `${MARK}-user`, password: PASSWORD, name: `${MARK} one` }),
    );
    leaver = await server.signIn(`${MARK}-user`);

    finished = await storyTable([leaver, bob], [`Old ${MARK}`, 'Bobs old']);
    await vote(finished, bob);
    await leaver.act(finished, {
      type: 'CastVote',
      turn: (await leaver.view(finished)).turn,
      votes: [false, true, true],
    });
    ({ id: caseId } = succeeded(
      await leaver.post(`/games/${finished}/disputes`, { round: 1, reason: `${MARK} objects` }),
    ));
    const deck = Array.from({ length: 9 }, (_, index) => `${MARK} topic ${index}`);
    playing = await storyTable([leaver, bob, cat], [`New ${MARK}`, 'Bobs untold', 'Cats untold'], { deck, rounds: 2 });
    lobby = await seat([leaver, bob], 'liars-dice', { penalty: `Sing ${MARK}` });

    const line = await say(leaver, lobby, `${MARK} says hello`);
    await report(bob, { kind: 'chat', gameId: lobby, messageId: line.id }, { comment: `Bob tells on ${MARK}` });
    await report(bob, { kind: 'name', playerId: leaver.id });
    await report(leaver, { kind: 'name', playerId: cat.id }, { comment: `${MARK} complains` });
    await leaver.request('PUT', `/me/mutes/${cat.id}`);
    await sanction(mod, leaver, {
      kind: 'hide',
      textId: (await read(mod, `/admin/players/${leaver.id}`)).chat[0].textId,
    });
    await sanction(mod, leaver, { kind: 'rename', name: `${MARK} two`, reason: `Stop being ${MARK} one` });
    await mod.post(`/admin/players/${leaver.id}/password-reset`);
    await caughtUp();
  });
  afterAll(() => Promise.all([server.stop(), other.stop(), sql.end(), store.close()]));

  it("gives a player all that is theirs in one file, and nobody else's secret", async () => {
    const { headers, body } = await leaver.get('/me/data');
    expect(headers.get('content-disposition')).toMatch(/^attachment/);
    const written = await sql`select body from core.texts where author_id = ${leaver.id}`;
    expect(body.texts.map((text) => text.body).sort()).toEqual(written.map((text) => text.body).sort());
    expect(body).toMatchObject({
      profile: { playerId: leaver.id, name: `${MARK} two`, username: `${MARK}-user` },
      sessions: [{ device: expect.any(String) }, {}],
      games: [{ id: finished, status: 'finished' }, { id: playing, status: 'playing' }, { id: lobby }],
      reports: [{ category: 'abuse', report: { playerId: cat.id, status: 'open' } }],
      sanctions: [
        { kind: 'hide', text: `${MARK} says hello` },
        { kind: 'rename', text: `${MARK} one` },
      ],
      cases: [{ id: caseId, round: 1, messages: [{ kind: 'dispute' }] }],
      mutedPlayers: [{ mutedId: cat.id }],
    });
    const { seed } = (await store.readStream(`game-${playing}`))[0].data;
    const [{ token_hash }] = await sql`select token_hash from core.sessions where player_id = ${leaver.id}`;
    for (const secret of ['untold', 'Bob tells', bob.id, mod.id, seed, token_hash, 'argon2']) {
      expect(JSON.stringify(body)).not.toContain(secret);
    }
  });

  it('leaves the name and text nowhere in the database or the log after an erasure, nor after a rebuild', async () => {
    expect(await tablesHolding(MARK)).toEqual(['core.players', 'core.texts']);
    expect(await tablesHolding(leaver.id)).toEqual(
      expect.arrayContaining(['the log', 'read.live_games', 'core.staff_log']),
    );
    for (const node of [server, other]) expect(await everythingServed(node)).toMatch(MARKED);
    const [own, watching] = [await leaver.on(other).follow(playing), await bob.on(other).follow(playing)];
    const eventCount = (await bob.events(finished)).length;

    // Whatever they send while they are being erased must go too.
    const racing = Array.from({ length: 8 }, () =>
      leaver.on(other).post(`/games/${playing}/chat`, { text: `Late ${MARK}` }),
    );
    expect(outcome(await leaver.request('DELETE', '/me'))).toBe('204');
    for (const { status } of await Promise.all(racing)) expect([201, 401, 403]).toContain(status);

    expect(await own.closeCode).toBe(4401);
    expect(outcome(await leaver.get('/me'))).toBe('401 session-ended');
    await expect(server.signIn(`${MARK}-user`)).rejects.toThrow('wrong-credentials');
    const { view } = await eventually(() => watching.all('revised').at(-1));
    expect(JSON.stringify(view)).not.toMatch(MARKED);
    expect(view.seats[0].name).toBe('Former player');
    expect(await tablesHolding(MARK)).toEqual([]);
    for (const node of [server, other]) expect(await everythingServed(node)).not.toMatch(MARKED);

    for (const { name } of (await read(admin, '/admin/projections')).projections) {
      succeeded(await admin.post(`/admin/projections/${name}/rebuild`));
    }
    await caughtUp();
    expect(await tablesHolding(leaver.id)).toContain('read.live_games');
    expect(await tablesHolding(MARK)).toEqual([]);
    expect(await everythingServed(server)).not.toMatch(MARKED);

    const events = await bob.events(finished);
    expect(events).toHaveLength(eventCount);
    expect(events.filter(({ type }) => type === 'StoriesRevealed').map(({ data }) => data.stories[0])).toEqual([
      '[removed]',
      'Bobs old tale 0',
    ]);
  });

  it('plays on without them, on their deck and with their stories up for the vote', async () => {
    expect(await bob.view(lobby)).toMatchObject({
      host: 0,
      seats: [{ name: 'Bob' }],
      options: { penalty: '[removed]' },
    });
    expect((await bob.view(playing)).seats[0].away).toBe('left');
    if ((await bob.view(playing)).state.storyteller === 0) await vote(playing, bob, cat);
    await vote(playing, cat);
    await vote(playing, bob);
    expect(await bob.view(playing)).toMatchObject({
      round: 2,
      state: { phase: 'writing', topics: Array(3).fill('[removed]') },
    });
  });

  it('lets a banned player download and erase, and an admin erase one who cannot sign in', async () => {
    const [banned, shutOut] = [await server.guest('Banned'), await server.account('Shut out')];
    await sanction(mod, banned, { kind: 'ban', hours: null, reason: 'Quetzal' });
    expect((await read(banned, '/me/data')).sanctions).toMatchObject([{ kind: 'ban', reason: 'Quetzal' }]);
    expect(outcome(await banned.request('DELETE', '/me'))).toBe('204');
    expect(outcome(await admin.request('DELETE', `/admin/players/${shutOut.id}`))).toBe('204');
    expect([await tablesHolding('Quetzal'), await tablesHolding('Shut out')]).toEqual([[], []]);
    expect((await read(mod, `/admin/log?player=${shutOut.id}`)).entries).toMatchObject([
      { action: 'erase-account', player: { name: 'Former player' } },
    ]);
  });

  it('keeps the fact of an open report, which staff can still close, and no closed one', async () => {
    const ann = await server.guest('Xanthippe');
    const id = await seat([ann, cat]);
    const reportsOnAnn = async (status) =>
      (await read(mod, `/admin/reports?status=${status}`)).reports.filter(({ player }) => player.playerId === ann.id);
    const close = async ({ id: reportId }) =>
      outcome(await mod.request('PATCH', `/admin/reports/${reportId}`, { status: 'resolved' }));
    await report(cat, { kind: 'name', playerId: ann.id });
    await close((await reportsOnAnn('open'))[0]);
    const line = await say(ann, id, 'Xanthippe was here');
    await report(cat, { kind: 'chat', gameId: id, messageId: line.id }, { comment: 'Xanthippe is rude' });

    succeeded(await ann.request('DELETE', '/me'));
    expect(await tablesHolding('Xanthippe')).toEqual([]);
    const [kept] = await reportsOnAnn('open');
    expect(await reportsOnAnn('resolved')).toEqual([]);
    expect(await read(mod, `/admin/reports/${kept.id}`)).toMatchObject({
      ...{ kind: 'chat', player: { name: 'Former player' }, text: '[removed]' },
      complaints: [{ category: 'abuse', comment: '[removed]' }],
    });
    expect(await close(kept)).toBe('204');
    expect((await read(cat, '/me/reports')).reports).toMatchObject([{ id: kept.id, status: 'resolved' }]);
  });

  it("keeps a sanction in force when its moderator's account is erased", async () => {
    const [staff, ann] = [await server.moderator('Gone'), await server.guest()];
    await sanction(staff, ann, { kind: 'ban', hours: null });
    await staff.request('DELETE', '/me');
    expect(outcome(await ann.get('/lobby'))).toBe('403 banned');
    expect((await read(ann, '/me/standing')).ban.reason).toBe('[removed]');
  });
});
