import { createHash, randomUUID } from 'node:crypto';
import { viewSchema } from '@bluffhouse/catalog';
import { eventStoreDbForTests } from '../../../../libs/event-store/test/index.js';
import { plainMove, playOut, TestServer } from '../../test/harness.js';

describe.each(['Postgres', 'EventStoreDB'])('games on %s', (store) => {
  let server, eventStoreDb;

  beforeAll(async () => {
    eventStoreDb = store === 'EventStoreDB' ? await eventStoreDbForTests() : undefined;
    server = await TestServer.start(eventStoreDb && { EVENTSTORE_URL: eventStoreDb.url });
  });
  afterAll(async () => {
    await server.stop();
    await eventStoreDb?.close();
  });

  it('seats the creator as host, and finds the table by its code however that is typed', async () => {
    const [ann, ben] = [await server.guest('Ann'), await server.guest('Ben')];
    const created = await ann.post('/games', { game: 'liars-dice', options: { roundLimit: 3 } });
    const { id, code } = created.body;
    expect(created.status).toBe(201);
    expect(created.body).toMatchObject({ status: 'lobby', you: 0, host: 0, options: { roundLimit: 3 }, state: null });

    const typed = ` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)} `;
    expect((await ben.get(`/codes/${encodeURIComponent(typed)}`)).body).toEqual({ id });
    const joined = await ben.act(id, { type: 'JoinGame', code: typed });
    expect(joined).toMatchObject({ you: 1, seats: [{ name: 'Ann' }, { name: 'Ben', playerId: ben.id, rank: null }] });
  });

  it('plays to the end, and only then shows the seed that was committed to', async () => {
    const { id, players, view } = await server.table({ seats: 3 });
    expect(viewSchema.parse(view)).toEqual(view);
    expect(view).toMatchObject({ status: 'playing', round: 1, state: { dice: [5, 5, 5] }, fairness: { seed: null } });
    const servedBefore = JSON.stringify([view, await players[0].events(id)]);

    const { status, seats, fairness } = await playOut(id, players);
    expect(status).toBe('finished');
    expect(seats.map((seat) => seat.rank).sort()).toEqual([1, 2, 3]);
    expect(createHash('sha256').update(fairness.seed, 'hex').digest('hex')).toBe(view.fairness.commitment);
    expect(servedBefore).not.toContain(fairness.seed);
  });

  it('makes one event of a bid that is sent twice at once', async () => {
    const { id, players, view } = await server.table();
    const bid = { id: randomUUID(), ...plainMove(view) };
    const answers = await Promise.all([1, 2].map(() => players[view.state.toAct].send(id, bid)));
    expect(answers.map(({ status, body }) => [status, body.revision])).toEqual(Array(2).fill([200, view.revision + 1]));
    expect(await players[0].events(id)).toHaveLength(view.revision + 2);
  });

  it('takes one of two different bids for the same turn', async () => {
    const { id, players, view } = await server.table();
    const answers = await Promise.all(
      [2, 3].map((face) => players[view.state.toAct].send(id, { ...plainMove(view), face })),
    );
    expect(answers.map(({ body }) => (body.detail ? body.code : 'taken')).sort()).toEqual(['stale-turn', 'taken']);
  });

  it('accepts a repeated id after later moves and a restart, and changes nothing', async () => {
    const { id, players, view } = await server.table();
    const [opener, bid] = [players[view.state.toAct], { id: randomUUID(), ...plainMove(view) }];
    const afterBid = await opener.act(id, bid);
    await players[afterBid.state.toAct].act(id, plainMove(afterBid));
    const before = await opener.view(id);
    await server.stop();
    await server.resume();
    expect(await opener.act(id, bid)).toEqual(before);
  });

  it("does not take one player's command id for another's", async () => {
    const { id, players, view } = await server.table();
    const commandId = randomUUID();
    const afterBid = await players[view.state.toAct].act(id, { id: commandId, ...plainMove(view) });
    const afterCall = await players[afterBid.state.toAct].act(id, { id: commandId, ...plainMove(afterBid) });
    expect(afterCall.round).toBe(2);
  });

  it('opens one table for a repeated id, and another for another player', async () => {
    const [ann, ben] = [await server.guest(), await server.guest()];
    const request = { id: randomUUID(), game: 'liars-dice' };
    const [first, again, other] = await Promise.all([ann, ann, ben].map((player) => player.post('/games', request)));
    expect(again.body).toEqual(first.body);
    expect(other.body.id).not.toBe(first.body.id);
  });

  it('gives every viewer every event, with only their own command ids', async () => {
    const { id, players, view } = await server.table();
    const commandId = randomUUID();
    await players[view.state.toAct].act(id, { id: commandId, ...plainMove(view) });
    const viewers = [players[view.state.toAct], players[1 - view.state.toAct], await server.guest()];
    const [own, other, spectator] = await Promise.all(viewers.map((viewer) => viewer.events(id)));
    const outline = (events) => events.map(({ revision, type }) => [revision, type]);
    expect([outline(other), outline(spectator)]).toEqual([outline(own), outline(own)]);
    expect(own.at(-1).commandId).toBe(commandId);
    expect(JSON.stringify([other, spectator])).not.toContain(commandId);
    expect((await viewers[0].get(`/games/${id}/events?after=${view.revision}`)).body.events).toEqual(own.slice(-1));
  });

  it('tells two players of one name apart', async () => {
    const { id, code } = await server.table({ seats: 1, start: false });
    const twin = await server.guest('player  0');
    const { seats } = await twin.act(id, { type: 'JoinGame', code });
    expect(seats.map((seat) => seat.name)).toEqual(['Player 0', 'player 0 (2)']);
  });
});
