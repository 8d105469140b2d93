import { HOST_TIME_MS, RULES_NOTICE_MS } from '@bluffhouse/contracts';
import { eventStoreDbForTests } from '../../../../libs/event-store/test/index.js';
import { restoreClock, skipAhead } from '../../test/clock.js';
import { eventually, outcome, plainMove, playOut, succeeded, TestServer } from '../../test/harness.js';
import { read, sanction, seat, undo } from '../../test/moderation.js';
import { ON_POSTGRES } from '../../test/stores.js';

describe.each(['Postgres', 'EventStoreDB'])('rated play on %s', (store) => {
  let server, eventStoreDb, admin;

  beforeAll(async () => {
    eventStoreDb = store === 'EventStoreDB' ? await eventStoreDbForTests() : undefined;
    server = await TestServer.start(eventStoreDb ? { EVENTSTORE_URL: eventStoreDb.url } : ON_POSTGRES);
    admin = await server.admin();
  });
  afterAll(() =>
    server
      .stop()
      .finally(() => eventStoreDb?.close())
      .finally(restoreClock),
  );

  const accounts = (count: number) => Promise.all(Array.from({ length: count }, () => server.account()));
  const start = (host, id) => host.act(id, { type: 'StartGame' });
  const verdictOn = async (id) => (await read(admin, `/admin/games/${id}/audit`)).verdict;
  const ratingsOf = (players, games = 1) =>
    Promise.all(
      players.map((player) =>
        eventually(async () => {
          const stats = (await read(player, `/players/${player.id}/stats`)).games['liars-dice'];
          return stats?.played === games && stats.rating;
        }),
      ),
    );

  /** Those who are left play on, beside the stand-in of whoever was removed. */
  const playOn = (id, players) =>
    eventually(async () => {
      const view = await players[0].view(id);
      const mover = view.status === 'playing' && !view.seats[view.state.toAct].away && players[view.state.toAct];
      if (mover) await mover.act(id, plainMove(view));
      return view.status === 'finished' && view;
    });

  it('gives the win to an opponent whom the host removes', async () => {
    const [host, victim] = await accounts(2);
    const id = await seat([host, victim], 'liars-dice', { roundLimit: 2 });
    await victim.follow(id);
    await start(host, id);
    skipAhead(60_000);
    await host.act(id, { type: 'RemovePlayer', playerId: victim.id });
    expect((await playOn(id, [host, victim])).seats.map(({ rank }) => rank)).toEqual([2, 1]);
    expect([await ratingsOf([host, victim]), await verdictOn(id)]).toEqual([[927, 1138], 'agrees']);
  });

  it('runs the clock again after three minutes of pause', async () => {
    const players = await accounts(2);
    const id = await seat(players, 'liars-dice', { turnSeconds: 600 });
    await start(players[0], id);
    const socket = await players[1].follow(id);
    await players[0].act(id, { type: 'PauseClock' });
    skipAhead(HOST_TIME_MS);
    const resumed = await eventually(() => socket.events.find(({ type }) => type === 'ClockResumed'));
    expect(resumed.actor).toEqual({ kind: 'clock' });
    expect(await players[0].act(id, { type: 'PauseClock' })).toMatchObject({
      paused: false,
      ratedPlay: { hostTimeMs: 0 },
    });
    expect(await verdictOn(id)).toBe('agrees');
  });

  it('does not rate a public game that starts just after its rules changed, and says so beforehand', async () => {
    const rated = [];
    for (const waitMs of [0, RULES_NOTICE_MS]) {
      const [host, rival] = await accounts(2);
      const { id, code } = succeeded(
        await host.post('/games', { game: 'liars-dice', settings: { visibility: 'public' } }),
      );
      await rival.act(id, { type: 'JoinGame', code });
      await host.act(id, { type: 'ChangeOptions', options: { turnSeconds: 900 } });
      expect(await read(rival, `/games/${id}/rating`)).toMatchObject({
        rated: false,
        reasons: ['rules-changed'],
        rulesSettleAt: expect.any(String),
      });
      skipAhead(waitMs);
      rated.push([(await read(rival, `/games/${id}/rating`)).rated, (await start(host, id)).rated]);
      expect(outcome(await rival.get(`/games/${id}/rating`))).toBe('409 already-started');
    }
    expect(rated).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it('names the guests, and tells only a barred player that it is them', async () => {
    const [host, barred] = await accounts(2);
    await sanction(admin, barred, { kind: 'rated-ban', hours: 24 });
    const id = await seat([host, barred, await server.guest()]);
    const outlook = { rated: false, reasons: ['guest', 'barred'], guests: [2], rulesSettleAt: null };
    expect(await read(host, `/games/${id}/rating`)).toEqual({ ...outlook, youAreBarred: false });
    expect(await read(barred, `/games/${id}/rating`)).toEqual({ ...outlook, youAreBarred: true });
    expect((await start(host, await seat([host, barred]))).rated).toBe(false);
  });

  it('keeps the banned and the barred off the leaderboard, for as long as that lasts', async () => {
    const players = await accounts(2);
    for (let game = 0; game < 5; game++) {
      const id = await seat(players, 'liars-dice', { roundLimit: 1 });
      await start(players[0], id);
      await playOut(id, players);
    }
    await ratingsOf(players, 5);
    const listed = async () => {
      const board = (await read(admin, '/leaderboards/liars-dice')).players.map(({ playerId }) => playerId);
      return players.map(({ id }) => board.includes(id));
    };
    expect(await listed()).toEqual([true, true]);
    const ban = await sanction(admin, players[0], { kind: 'ban', hours: null });
    await sanction(admin, players[1], { kind: 'rated-ban', hours: 1 });
    expect(await listed()).toEqual([false, false]);
    const { players: barred } = await read(admin, '/admin/players?only=barred');
    expect(barred[0]).toMatchObject({ playerId: players[1].id, barred: true, banned: false });
    expect(barred.map(({ playerId }) => playerId)).not.toContain(players[0].id);
    skipAhead(61 * 60_000);
    expect(await listed()).toEqual([false, true]);
    await undo(admin, ban);
    expect(await listed()).toEqual([true, true]);
  });
});
