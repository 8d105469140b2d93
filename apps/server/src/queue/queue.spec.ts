import { randomUUID } from 'node:crypto';
import { restoreClock, skipAhead, skipTo } from '../../test/clock.js';
import { eventually, outcome, playOut, succeeded, type TestPlayer } from '../../test/harness.js';
import { read, sanction } from '../../test/moderation.js';
import { Nodes } from '../../test/nodes.js';
import { restAfter } from './tickets.js';

const DICE = 'liars-dice';

describe('the rated queue, on two nodes', () => {
  let nodes: Nodes, a, b, admin: TestPlayer;

  beforeAll(async () => {
    nodes = await Nodes.open({ pollMs: 50, gatherMs: 10 });
    [a, b] = await nodes.pair();
    admin = await a.server.admin();
  });
  afterEach(async () => {
    restoreClock();
    await nodes.sql`delete from core.queue_tickets`;
  });
  afterAll(() => nodes.close());

  /** Accounts with these ratings, on each node in turn. */
  async function accounts(...ratings: number[]): Promise<TestPlayer[]> {
    const players: TestPlayer[] = [];
    for (const [index, rating] of ratings.entries()) {
      const player = await [a, b][index % 2].server.account(`Rated ${rating}`);
      await nodes.sql`
        insert into read.stat_players (player_id, game, played, won, rank_sum, streak, best_streak, rated_games, mu, sigma,
          rating, rating_steps, on_board, counters)
        values (${player.id}, ${DICE}, 0, 0, 0, 0, 0, 0, 25000000, 8333333, ${rating}, 0, false, '{}')`;
      players.push(player);
    }
    return players;
  }

  const tryEnter = (player: TestPlayer, game = DICE) => player.request('PUT', '/me/queue', { game });
  const stateOf = (player: TestPlayer) => read(player, '/me/queue');
  const statesOf = (players: TestPlayer[]) => Promise.all(players.map(stateOf));
  const leave = async (player: TestPlayer) => succeeded(await player.request('DELETE', '/me/queue'));
  const accept = async (player: TestPlayer, id: string) =>
    player.act(id, { type: 'JoinGame', code: (await player.view(id)).code });

  async function enter(...players: TestPlayer[]) {
    for (const player of players) succeeded(await tryEnter(player));
  }

  /** Asks as their pages would, until the two are at one table. `others` must then still be waiting. */
  async function matched(pair: TestPlayer[], others: TestPlayer[] = []): Promise<string> {
    const [first, second] = await eventually(async () => {
      const states = await statesOf([...pair, ...others]);
      return states.slice(0, 2).every(({ status }) => status === 'matched') && states;
    });
    expect(second).toEqual(first);
    expect((await statesOf(others)).map(({ status }) => status)).toEqual(others.map(() => 'waiting'));
    return first.gameId;
  }

  /** Two more are matched, far from their ratings, which shows that a round has passed these over. */
  async function expectPassedOver(...players: TestPlayer[]) {
    const pair = await accounts(9000, 9000);
    await enter(...pair);
    await matched(pair, players);
  }

  it('seats the nearest ratings at a rated table with standard rules, which starts when both accept', async () => {
    const [low, high, near] = await accounts(1000, 1303, 1290);
    await enter(low, high, near);
    const id = await matched([high, near], [low]);
    expect(await stateOf(low)).toMatchObject({ game: DICE, rating: 1000, others: 0, requeued: false });
    expect(await accept(high, id)).toMatchObject({ status: 'lobby', host: null });
    expect(outcome(await high.send(id, { type: 'StartGame' }))).toBe('403 not-host');
    expect(await leave(high)).toMatchObject({ status: 'matched' });
    const { defaultOptions } = (await read(low, '/catalog')).games.find(({ game }) => game === DICE);
    const view = await accept(near, id);
    expect(view).toMatchObject({ status: 'playing', rated: true, options: defaultOptions });
    expect(await stateOf(high)).toEqual({ status: 'playing', game: DICE, gameId: id });
    expect(outcome(await tryEnter(high))).toBe('409 already-playing');

    await leave(low);
    await playOut(id, view.you === 0 ? [near, high] : [high, near]);
    const ratedGames = () =>
      nodes.sql`select rating from read.stat_players where player_id = ${high.id} and rated_games = 1`;
    const { rating } = await eventually(async () => (await ratedGames())[0]);
    expect(succeeded(await tryEnter(high))).toMatchObject({ status: 'waiting', rating });
    expect((await read(admin, `/admin/games/${id}/audit`)).verdict).toBe('agrees');
  });

  it('widens the range as both wait, and a second tab keeps the place', async () => {
    const pair = await accounts(1000, 1500);
    await enter(...pair);
    await expectPassedOver(...pair);
    skipAhead(20_000);
    expect(succeeded(await tryEnter(pair[0].on(b.server))).range).toBeGreaterThanOrEqual(300);
    await stateOf(pair[1]);
    skipAhead(20_000);
    await matched(pair);
  });

  it('seats nobody twice when many enter at once', async () => {
    const players = await accounts(...new Array(12).fill(1000));
    await Promise.all(players.flatMap((player) => [a, b].map(({ server }) => enter(player.on(server)))));
    await eventually(async () => (await statesOf(players)).every(({ status }) => status === 'matched'));
    const ids = [...new Set((await statesOf(players)).map(({ gameId }) => gameId))];
    const seats = (await Promise.all(ids.map((id) => admin.view(id)))).flatMap((view) => view.seats);
    expect(seats.map(({ playerId }) => playerId).sort()).toEqual(players.map(({ id }) => id).sort());
  });

  it('calls a game off if someone has gone, at no cost, and gives the other their place back', async () => {
    const [here, gone, next] = await accounts(1000, 1000, 1000);
    await enter(here, gone);
    const id = await matched([here, gone]);
    await accept(here, id);
    const view = await eventually(async () => {
      const now = await here.view(id);
      if (now.deadline) skipTo(now.deadline);
      return now.status !== 'lobby' && now;
    });
    expect(view).toMatchObject({ status: 'closed', closedReason: 'cancelled' });
    expect(await nodes.storedTypes(id)).not.toContain('GameStarted');
    const back = await stateOf(here);
    expect(back).toMatchObject({ status: 'waiting', requeued: true });
    expect(back.waitedSeconds).toBeGreaterThanOrEqual(20);
    expect(await stateOf(gone)).toEqual({ status: 'idle', reason: 'missed', restSeconds: 0 });
    await enter(next);
    await matched([here, next]);
  });

  it('makes someone who keeps declining wait, for longer each time', async () => {
    const [picky, other] = await accounts(1000, 1000);
    await enter(other);
    for (const rests of [false, true]) {
      await enter(picky);
      await matched([picky, other]);
      expect((await leave(picky)).restSeconds > 0).toBe(rests);
      expect(await stateOf(other)).toMatchObject({ status: 'waiting', requeued: true });
    }
    expect(outcome(await tryEnter(picky))).toBe('429 rate-limited');
    skipAhead(30_000);
    expect(outcome(await tryEnter(picky))).toBe('200');
    expect([1, 2, 3, 40].map(restAfter)).toEqual([0, 30_000, 60_000, 900_000]);
  });

  it('passes over someone who stops asking, and then drops them', async () => {
    const [silent, other] = await accounts(1000, 1000);
    await enter(silent);
    skipAhead(6000);
    await enter(other);
    await expectPassedOver(other);
    skipAhead(25_000);
    expect(await stateOf(silent)).toEqual({ status: 'idle', reason: 'lapsed', restSeconds: 0 });
  });

  it('keeps apart a block, a shared device, an open flag, and the queues of two games', async () => {
    const players = await accounts(...[1000, 2500, 4000, 5500].flatMap((rating) => [rating, rating]));
    const ids = players.map(({ id }) => id);
    await players[0].request('PUT', `/me/blocks/${ids[1]}`);
    await nodes.sql`insert into core.sightings select unnest(${ids.slice(2, 4)}::uuid[]), 'shared', 'device', now(), now()`;
    await nodes.sql`
      insert into read.fair_play_pairs values (${randomUUID()}, ${ids.slice(4, 6)}::uuid[], 9, '[]', 70000, now())`;
    // Both nodes may remember the flags for ten rounds.
    await new Promise((resolve) => setTimeout(resolve, 600));
    succeeded(await tryEnter(players[6], 'pants-on-fire'));
    await enter(...players.slice(0, 6));
    await expectPassedOver(...players.slice(0, 7));
    await players[0].request('DELETE', `/me/blocks/${ids[1]}`);
    await matched(players.slice(0, 2), players.slice(2, 7));
    succeeded(await tryEnter(players[7], 'pants-on-fire'));
    expect(await players[7].view(await matched(players.slice(6)))).toMatchObject({ game: 'pants-on-fire' });
  });

  it('refuses guests, the barred and an unknown game, and matches nobody who is sanctioned while waiting', async () => {
    const [barred, banned, honest, second] = await accounts(1000, 3000, 1000, 3000);
    expect(outcome(await tryEnter(await a.server.guest()))).toBe('403 account-needed');
    expect(outcome(await tryEnter(honest, 'chess'))).toBe('400 unknown-game');
    await enter(barred, banned);
    await sanction(admin, barred, { kind: 'rated-ban', hours: 1 });
    await sanction(admin, banned, { kind: 'ban', hours: 1 });
    await enter(honest, second);
    await expectPassedOver(honest, second);
    expect(await stateOf(barred)).toMatchObject({ status: 'idle', reason: 'barred' });
    expect(outcome(await tryEnter(barred))).toBe('403 barred-from-rated');
  });

  it('opens no table if one of a match is barred before either has asked, and the other waits on', async () => {
    const [honest, barred] = await accounts(1000, 1000);
    const ids = [honest.id, barred.id];
    await nodes.sql`
      insert into core.queue_tickets (player_id, game, status, rating, entered_at, seen_at, game_id, seated_ids)
      select unnest(${ids}::uuid[]), ${DICE}, 'matched', 1000, now(), now(), ${randomUUID()}::uuid, ${ids}::uuid[]`;
    await sanction(admin, barred, { kind: 'rated-ban', hours: 1 });
    expect(await stateOf(honest)).toMatchObject({ status: 'waiting', requeued: false });
  });

  it('takes no acceptance from someone who has been barred since the table opened', async () => {
    const [honest, barred] = await accounts(1000, 1000);
    await enter(honest, barred);
    const id = await matched([honest, barred]);
    const { code } = await accept(honest, id);
    await sanction(admin, barred, { kind: 'rated-ban', hours: 1 });
    expect(outcome(await barred.send(id, { type: 'JoinGame', code }))).toBe('403 barred-from-rated');
  });

  it('lets someone whose clocks ran out leave that game, and wait for another', async () => {
    const pair = await accounts(1000, 1000);
    for (const player of pair) succeeded(await tryEnter(player, 'pants-on-fire'));
    const id = await matched(pair);
    for (const player of pair) await accept(player, id);
    await eventually(async () => {
      const { deadline, seats } = await admin.view(id);
      const areAway = seats.every(({ away }) => away === 'idle');
      if (!areAway) skipTo(deadline);
      return areAway;
    });
    expect(outcome(await tryEnter(pair[0]))).toBe('409 already-playing');
    await pair[0].act(id, { type: 'LeaveGame' });
    expect(succeeded(await tryEnter(pair[0])).status).toBe('waiting');
  });

  it('is in the download, and gives the place back if the opponent erases their account', async () => {
    const [stays, goes] = await accounts(1000, 1000);
    await enter(stays, goes);
    await matched([stays, goes]);
    expect((await read(goes, '/me/data')).queueTickets).toMatchObject([{ game: DICE, status: 'matched' }]);
    succeeded(await goes.request('DELETE', '/me'));
    await eventually(async () => (await stateOf(stays)).requeued);
    expect(await nodes.sql`select from core.queue_tickets each where each::text like ${`%${goes.id}%`}`).toHaveLength(
      0,
    );
  });

  it('loses no match when the node that made it dies before opening the table', async () => {
    const pair = (await accounts(1000, 1000)).map((player) => player.on(b.server));
    await enter(...pair);
    const [{ game_id: id }] = await eventually(async () => {
      const rows = await nodes.sql`select game_id from core.queue_tickets where status = 'matched'`;
      return rows.length === 2 && rows;
    });
    await b.die();
    const moved = pair.map((player) => player.on(a.server));
    expect(await matched(moved)).toBe(id);
    await accept(moved[0], id);
    expect(await accept(moved[1], id)).toMatchObject({ status: 'playing', rated: true });
  });
});
