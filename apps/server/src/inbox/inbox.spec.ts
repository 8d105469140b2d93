import { randomUUID } from 'node:crypto';
import { inboxPageSchema } from '@bluffhouse/contracts';
import { openDatabase } from '@bluffhouse/db';
import { jest } from '@jest/globals';
import { eventually, outcome, playOut, succeeded, TestServer } from '../../test/harness.js';
import { read, sanction, undo } from '../../test/moderation.js';
import { RulingsProjection } from '../disputes/rulings.projection.js';
import { MAX_ITEMS_OF_A_KIND, tell } from './tell.js';

const VOIDED_CASE_ID = randomUUID();

describe('the inbox', () => {
  let server, other, database, admin, mod;
  beforeAll(async () => {
    server = await TestServer.start();
    other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
    database = openDatabase(server.env.DATABASE_URL);
    [admin, mod] = [await server.admin(), await server.moderator()];
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => Promise.all([server.stop(), other.stop(), database.$disconnect()]));

  const inbox = async (player, query = '') => inboxPageSchema.parse(await read(player, `/me/inbox${query}`));
  const items = async (player): Promise<any[]> => (await inbox(player)).items;
  const rule = (staff, caseId, ruling) =>
    staff.post(`/admin/disputes/${caseId}/ruling`, { note: 'I had a look', ...ruling });
  const refund = (key: string, games = 1) =>
    ({ kind: 'refund', key, facts: { caseId: VOIDED_CASE_ID, games, ratings: [], undone: false } }) as const;

  async function disputed() {
    const { id, players } = await server.table({ options: { roundLimit: 1 } });
    await playOut(id, players);
    const opened = await players[0].post(`/games/${id}/disputes`, { round: 1, reason: 'They peeked' });
    return { id, players, caseId: succeeded(opened).id };
  }

  it('tells the other players of a case, with one item for its latest message', async () => {
    const { id, players, caseId } = await disputed();
    const [ann, bob] = players;
    const facts = { caseId, gameId: id, game: 'liars-dice', round: 1, step: 'dispute' };
    expect(await items(ann)).toEqual([]);
    expect(await items(bob)).toMatchObject([
      { about: [{ name: 'Player 0' }], text: 'They peeked', read: false, facts },
    ]);

    succeeded(await bob.post('/me/inbox/read'));
    const reply = { id: randomUUID(), text: 'Twice' };
    succeeded(await ann.post(`/disputes/${caseId}/replies`, reply));
    expect(await items(bob)).toMatchObject([{ text: 'Twice', read: false, facts: { step: 'reply' } }]);
    succeeded(await bob.post('/me/inbox/read'));
    succeeded(await ann.post(`/disputes/${caseId}/replies`, reply));
    expect(await read(bob, '/me/inbox/count')).toEqual({ unread: 0 });
  });

  it('tells a disqualified player who has left the table, on another node, and again on appeal', async () => {
    const { players, caseId } = await disputed();
    const [ann, bob] = players;
    const [watching, released] = [await bob.on(other).socket(), await bob.on(other).socket()];
    await watching.ask({ type: 'watch-inbox', watching: true });
    expect(watching.all('inbox').at(-1)).toEqual({ type: 'inbox', unread: 1 });

    succeeded(await rule(mod, caseId, { outcome: 'disqualify', seat: 1 }));
    await eventually(() => watching.all('inbox').at(-1).unread === 2);
    const [item] = await items(bob);
    expect(item).toMatchObject({ kind: 'ruling', about: [], text: 'I had a look', facts: { disqualified: true } });
    expect(await items(ann)).toMatchObject([{ facts: { outcome: 'disqualify', disqualified: false } }]);

    expect(succeeded(await bob.post('/me/inbox/read', { ids: [item.id] }))).toEqual({ unread: 1 });
    await eventually(() => watching.all('inbox').at(-1).unread === 1);
    await watching.ask({ type: 'watch-inbox', watching: false });
    const heard = watching.all('inbox').length;

    succeeded(await bob.post(`/disputes/${caseId}/appeal`, { reason: 'Look again' }));
    succeeded(await rule(admin, caseId, { outcome: 'reverse' }));
    expect((await items(bob)).filter(({ kind }) => kind === 'ruling')).toMatchObject([
      { read: false, facts: { outcome: 'dismiss', onAppeal: true, disqualified: false } },
    ]);
    await Promise.all([watching.ask({ type: 'ping' }), released.ask({ type: 'ping' })]);
    expect(watching.all('inbox')).toHaveLength(heard);
    expect(released.received.map(({ type }) => type)).toEqual(['welcome', 'pong']);
  });

  it('loses no ruling whose request was cut short, and doubles none in a rebuild', async () => {
    const { players, caseId } = await disputed();
    jest.spyOn(RulingsProjection.prototype, 'catchUp').mockResolvedValue();
    succeeded(await rule(mod, caseId, { outcome: 'void-game' }));
    await eventually(async () => (await items(players[0])).length > 0);
    succeeded(await players[0].post('/me/inbox/read'));
    const before = await items(players[0]);
    expect(before).toMatchObject([{ kind: 'ruling', read: true }]);

    succeeded(await admin.post('/admin/projections/rulings/rebuild'));
    await eventually(async () => {
      const { state, lag } = (await read(admin, '/admin/projections')).projections.find((p) => p.name === 'rulings');
      return state === 'running' && lag.events === 0;
    });
    expect(await items(players[0])).toEqual(before);
  });

  it('stores nothing of a transaction that fails, and passes over those who do not exist', async () => {
    const ann = await server.guest();
    const failing = database.$transaction(async (transaction) => {
      await tell(transaction, [ann.id], refund('lost'));
      throw new Error('Cut short');
    });
    await expect(failing).rejects.toThrow('Cut short');
    await Promise.all([1, 2, 3].map(() => tell(database, [ann.id, randomUUID()], refund('kept', 2))));
    expect(await items(ann)).toMatchObject([{ facts: { games: 2 } }]);
  });

  it('tells of a sanction and its undoing, even a banned player, and never who gave it', async () => {
    const ann = await server.guest();
    const warning = await sanction(mod, ann, { kind: 'warn' });
    await ann.request('PUT', `/me/sanctions/${warning.id}/acknowledgement`);
    const ban = await sanction(mod, ann, { kind: 'ban', hours: 1, reason: 'Cool off' });
    expect(await items(ann)).toMatchObject([
      { text: 'Cool off', read: false, facts: { sanction: 'ban', endsAt: ban.endsAt, undone: false } },
      { read: true, facts: { sanction: 'warn' } },
    ]);
    expect(JSON.stringify(await items(ann))).not.toContain(mod.id);
    await undo(mod, warning);
    expect(await items(ann)).toMatchObject([{ read: false, facts: { sanction: 'warn', undone: true } }, {}]);
  });

  it('follows hiding and erasure, and is in the download', async () => {
    const { players, caseId } = await disputed();
    const [ann, bob] = players;
    const [{ textId }] = (await read(bob, `/disputes/${caseId}`)).messages;
    await sanction(mod, ann, { kind: 'hide', textId });
    expect(await items(bob)).toMatchObject([{ text: '[hidden by a moderator]' }]);
    expect((await read(bob, '/me/data')).inbox).toMatchObject([{ kind: 'dispute', facts: { caseId }, readAt: null }]);

    expect(outcome(await ann.request('DELETE', '/me'))).toBe('204');
    expect(await items(bob)).toMatchObject([{ about: [{ name: 'Former player' }], text: '[removed]' }]);
    expect(await database.inboxItem.count({ where: { playerId: ann.id } })).toBe(0);
    expect(outcome(await rule(mod, caseId, { outcome: 'dismiss' }))).toBe('200');
  });

  it('is paged, and keeps a bounded number of each kind, dropping what was read first', async () => {
    const [ann, bob] = [await server.guest(), await server.guest()];
    await sanction(mod, ann, { kind: 'warn' });
    const fill = (from, to) =>
      database.$transaction(async (transaction) => {
        for (let games = from; games <= to; games++) await tell(transaction, [ann.id], refund(`${games}`, games));
      });
    await fill(1, MAX_ITEMS_OF_A_KIND);
    const [latest, second] = await items(ann);
    succeeded(await ann.post('/me/inbox/read', { ids: [latest.id] }));
    succeeded(await bob.post('/me/inbox/read', { ids: [second.id] }));
    await fill(MAX_ITEMS_OF_A_KIND + 1, MAX_ITEMS_OF_A_KIND + 2);

    const pages = [await inbox(ann)];
    while (pages.at(-1).next) pages.push(await inbox(ann, `?cursor=${pages.at(-1).next}`));
    const kept = pages.flatMap((page) => page.items).map(({ kind, facts }: any) => facts.games ?? kind);
    expect(kept).toEqual([102, 101, ...Array.from({ length: 98 }, (_, index) => 99 - index), 'sanction']);
    expect([pages.length, pages[0].unread]).toEqual([5, 101]);
    expect((await ann.get('/me/inbox?cursor=last')).status).toBe(400);
  });
});
