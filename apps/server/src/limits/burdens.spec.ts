import { once } from 'node:events';
import { request } from 'node:http';
import { eventually, outcome, plainMove, playOut, succeeded, TestServer } from '../../test/harness.js';
import postgres from 'postgres';
import { repeatLastTwo } from '../../test/long-game.js';
import { openStoreOf } from '../../test/stores.js';
import { MAX_EVENTS } from '../tables/growth.js';
import { TEXT_BYTES_A_DAY } from '../texts/text-quota.js';
import { MAX_WAITING, OTHER_REQUESTS } from './queues.js';

const deckOf = (size: number, word = 'Topic') => Array.from({ length: size }, (_, card) => `${word} ${card}`);
const withDeck = (deck: unknown) => ({ game: 'pants-on-fire', options: { deck } });
/** 3.8 MB. */
const FULL_DECK = deckOf(5000, '🐙'.repeat(190));

describe("one visitor's burdens", () => {
  let server, store, sql;

  beforeAll(async () => {
    server = await TestServer.start({}, { replacedFileMs: 0, stallMs: 3000 });
    store = await openStoreOf(server.env.DATABASE_URL);
    sql = postgres(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), store.close(), sql.end()]));

  describe('bodies', () => {
    it('are refused unparsed if they are nested deep or have a host of fields, as frames are', async () => {
      const guest = await server.guest();
      const deep = (depth) => `{"game":"pants-on-fire","options":{"deck":${'['.repeat(depth)}${']'.repeat(depth)}}}`;
      const answers = await Promise.all(Array.from({ length: 6 }, () => guest.post('/games', deep(2_000_000))));
      expect(answers.map(outcome)).toEqual(Array(6).fill('400 too-complex'));
      const wide = await guest.post('/games', { ...Array(350_000).fill(0) });
      expect(wide.body).toMatchObject({ code: 'too-complex', detail: 'That JSON has more than 1,000 fields.' });
      const socket = await guest.socket();
      socket.raw.send(deep(60_000));
      expect((await eventually(() => socket.all('problem')[0])).problem.code).toBe('too-complex');
    });

    it("wait behind a player's upload until it stalls, are refused past the room to wait, and delay nobody else", async () => {
      const [slow, other] = [await server.guest(), await server.guest()];
      const headers = { authorization: `Bearer ${slow.token}`, 'content-type': 'application/json' };
      const begin = () => {
        const upload = request(`${server.url}/api/v1/games`, { method: 'POST', headers, agent: false });
        upload.on('error', () => undefined).write('{');
        return upload;
      };
      const uploads = Array.from({ length: MAX_WAITING.perPlayer + 2 }, begin);
      const [refusal] = await Promise.any(uploads.map((upload) => once(upload, 'response')));
      expect([refusal.statusCode, refusal.headers['retry-after']]).toEqual([429, '2']);
      expect(outcome(await other.post('/games', `{"game":"liars-dice"}${' '.repeat(200_000)}`))).toBe('201');
      await Promise.any(uploads.map((upload) => once(upload, 'error')));
      for (const upload of uploads) upload.destroy();
      await eventually(
        async () => (await slow.post('/games', `{"game":"liars-dice"}${' '.repeat(200_000)}`)).status === 201,
      );
    });

    it('with a long deck are checked on another thread, with the same refusals, and only for the host', async () => {
      const { id, players } = await server.table({ game: 'pants-on-fire', start: false });
      const change = (player, deck) => player.request('PATCH', `/games/${id}`, { options: { deck } });
      const faulty = [...deckOf(1000), ' '];
      expect((await change(players[0], faulty)).body).toMatchObject({
        code: 'invalid-options',
        errors: [{ path: 'deck.1000', message: 'Must not be blank.' }],
      });
      expect(outcome(await change(players[1], faulty))).toBe('403 not-host');
      expect(succeeded(await change(players[0], [...deckOf(1000), 'TOPIC 1'])).options.deck).toEqual({ size: 1000 });
      expect(succeeded(await players[0].get(`/games/${id}/files/deck`)).text).toBe(deckOf(1000).join('\n'));
    });
  });

  it("serves a few of a player's requests at once, and no more if they hang up", async () => {
    const [visitor, other] = [await server.guest(), await server.guest()];
    const headers = { authorization: `Bearer ${visitor.token}` };
    const begin = () =>
      request(`${server.url}/api/v1/me/mutes`, { headers, agent: false })
        .on('error', () => undefined)
        .end();
    const waiting = async () =>
      (
        await sql`select from pg_locks where relation = 'core.mutes'::regclass and not granted
      and database = (select oid from pg_database where datname = current_database())`
      ).count;
    let last;
    await sql.begin(async (transaction) => {
      await transaction`lock table core.mutes`;
      const requests = Array.from({ length: 20 }, begin);
      await eventually(async () => (await waiting()) >= OTHER_REQUESTS.atOnce);
      for (const each of requests) each.destroy();
      last = visitor.get('/me/mutes');
      // This needs a connection of the pool, and the visitor's moves wait for nothing.
      expect(outcome(await other.post('/games', { game: 'liars-dice' }))).toBe('201');
      expect(outcome(await visitor.post('/games', { game: 'liars-dice' }))).toBe('201');
      expect(await waiting()).toBe(OTHER_REQUESTS.atOnce);
    });
    expect(outcome(await last)).toBe('200');
  });

  describe('text', () => {
    it('of a long deck is read by the card, and goes when its host is erased', async () => {
      const deck = deckOf(500, 'x'.repeat(190));
      const options = { deck, writeSeconds: 0 };
      const { id, players, view } = await server.table({ game: 'pants-on-fire', seats: 3, options });
      const drawn = (await store.readStream(`game-${id}`)).findLast(({ data }) => data.topics).data.topics;
      expect(view.state.topics).toEqual(drawn.map(({ card }) => deck[card]));

      // A node that held the whole deck would not see this.
      await sql`update core.texts set body = replace(body, 'x', 'y') where game_id = ${id} and kind = 'deck'`;
      const { state } = await players[0].act(id, { type: 'RedrawTopic', turn: view.turn, index: 0 });
      expect(state.topics).toEqual([expect.stringMatching(/^y{190} \d+$/), ...view.state.topics.slice(1)]);

      succeeded(await players[0].request('DELETE', '/me'));
      expect(new Set((await players[1].view(id)).state.topics)).toEqual(new Set(['[removed]']));
    });

    it('has a quota for a day, and all of it is downloaded', async () => {
      const host = await server.guest();
      const { id } = succeeded(await host.post('/games', withDeck(FULL_DECK)));
      await sql`
        insert into core.texts (id, author_id, kind, body)
        select gen_random_uuid(), ${host.id}, 'chat', repeat('x', ${Math.floor(TEXT_BYTES_A_DAY / 1600)}::int)
        from generate_series(1, 1200)`;
      const refused = await host.request('PATCH', `/games/${id}`, { options: { deck: deckOf(5000, 'x'.repeat(100)) } });
      expect(refused.body).toMatchObject({
        status: 409,
        code: 'text-quota',
        detail: expect.stringContaining('16 MiB'),
      });
      expect(outcome(await host.post(`/games/${id}/chat`, { text: 'There is room for this.' }))).toMatch(/^20/);

      const { texts, chat } = succeeded(await host.get('/me/data'));
      expect(new Set(texts.map((text) => text.id)).size).toBe(1202);
      expect(texts).toHaveLength(1202);
      expect(texts[0].body === FULL_DECK.join('\n')).toBe(true);
      expect(chat).toEqual([{ gameId: id, textId: texts.at(-1).id, signal: null, sentAt: expect.any(String) }]);

      await sql`update core.texts set created_at = created_at - interval '25 hours' where author_id = ${host.id}`;
      const other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
      const later = host.on(other).post('/games', withDeck(deckOf(5000, 'x'.repeat(100))));
      expect(outcome(await later.finally(() => other.stop()))).toBe('201');
    });

    it('of a replaced deck is deleted, but not of one that an earlier game drew from', async () => {
      const options = { deck: deckOf(30, 'First'), writeSeconds: 0 };
      const { id, players } = await server.table({ game: 'pants-on-fire', seats: 3, options });
      const [host] = players;
      for (let view = await host.view(id); view.status === 'playing'; view = await host.view(id)) {
        const stories = [true, false, false].map((truth) => ({ text: 'A tale', truth }));
        const moves = {
          writing: { type: 'TellStories', round: view.round, stories },
          voting: {
            type: 'CastVote',
            turn: view.turn,
            votes: [view.waitingFor[0] === 0, view.waitingFor[0] === 1, false],
          },
        };
        const mostFun = {
          type: 'VoteMostFun',
          turn: view.turn,
          seat: view.state.mostFun?.candidates.find((seat) => seat !== view.waitingFor[0]),
        };
        await players[view.waitingFor[0]].act(id, moves[view.state.phase] ?? mostFun);
      }
      const next = succeeded(await host.post(`/games/${id}/rematch`, {}));
      for (const word of ['Second', 'Third'])
        await host.act(next.id, { type: 'ChangeOptions', options: { deck: deckOf(30, word) } });
      const decks = () =>
        sql`select left(body, 5) from core.texts where author_id = ${host.id} and kind = 'deck' order by 1`.values();
      await eventually(async () => (await decks()).length < 3);
      expect((await decks()).flat()).toEqual(['First', 'Third']);
    });
  });

  describe('a stream', () => {
    it("takes only so many of a player's changes, and their lobby can still start", async () => {
      const { id, players } = await server.table({ start: false });
      const change = { type: 'ChangeOptions', options: { wildOnes: true } };
      for (const _ of [1, 2]) await players[0].act(id, change);
      await repeatLastTwo(store, id, MAX_EVENTS.changesOfOnePlayer / 2 - 2);
      for (const _ of [1, 2]) await players[0].act(id, change);
      expect((await players[0].send(id, change)).body).toMatchObject({
        code: 'too-many-changes',
        detail: expect.stringMatching(/^You have made all.*Start the game/),
      });
      expect((await players[0].act(id, { type: 'StartGame' })).status).toBe('playing');
    });

    it('of a lobby is bounded, whoever fills it', async () => {
      const { id, code, players } = await server.table({ start: false });
      const visitor = await server.guest();
      for (const command of [{ type: 'JoinGame', code }, { type: 'LeaveGame' }]) await visitor.act(id, command);
      await repeatLastTwo(store, id, MAX_EVENTS.lobby / 2);
      const latecomer = await server.guest();
      expect((await latecomer.send(id, { type: 'JoinGame', code })).body.detail).toMatch(/^This table has had all/);
      expect((await players[0].act(id, { type: 'StartGame' })).status).toBe('playing');
    });

    it('that is past the bounds already is played to its end, replayed, downloaded and audited', async () => {
      const { id, players } = await server.table();
      for (const type of ['PauseClock', 'ResumeClock']) await players[0].act(id, { type });
      await repeatLastTwo(store, id, MAX_EVENTS.play / 2);
      expect(outcome(await players[0].send(id, { type: 'PauseClock' }))).toBe('409 too-many-changes');
      for (const type of ['LeaveGame', 'ReturnToSeat']) await players[1].act(id, { type });
      const { status, revision } = await playOut(id, players);
      expect(status).toBe('finished');
      expect(succeeded(await players[1].get(`/games/${id}/timeline`)).steps).toHaveLength(revision + 1);
      expect(succeeded(await players[1].get(`/games/${id}/file`)).events).toHaveLength(revision + 1);
      const audit = succeeded(await (await server.admin()).get(`/admin/games/${id}/audit`));
      expect(audit).toMatchObject({ verdict: 'agrees', events: revision + 1 });
    });

    it('takes only so many moves, since right spot-on calls cost no die', async () => {
      const { id, players, view } = await server.table();
      const next = await players[view.state.toAct].act(id, plainMove(view));
      const { play } = MAX_EVENTS;
      MAX_EVENTS.play = 1;
      const answer = await players[next.state.toAct].send(id, plainMove(next)).finally(() => (MAX_EVENTS.play = play));
      expect(outcome(answer)).toBe('409 game-too-long');
    });
  });
});
