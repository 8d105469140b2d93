import { eventually, plainMove, succeeded } from '../../test/harness.js';
import { Nodes, presenceOf } from '../../test/nodes.js';
import { TestTournament } from '../../test/tournaments.js';

const METRICS_TOKEN = 'only-for-the-tests';

describe('a node that takes players and runs no projection', () => {
  let nodes, first, second;

  beforeAll(async () => {
    nodes = await Nodes.open({ pollMs: 200, beatMs: 300, keepUnusedMs: 0 });
    [first, second] = await nodes.pair({}, { PROJECTIONS: 'off', METRICS_TOKEN });
  });
  afterAll(() => nodes.close());

  async function gamesInMemory() {
    const answer = await fetch(`${second.server.url}/metrics`, {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    });
    return Number(/tables_in_memory (\d+)/.exec(await answer.text())[1]);
  }

  /** Lets commands decide, but holds back their texts until `waiting` of them are there and `meanwhile` is done. */
  async function withTextsHeld(waiting: number, send: () => Promise<unknown>, meanwhile = async () => {}) {
    let sent;
    await nodes.sql.begin(async (sql) => {
      await sql`lock table core.texts in exclusive mode`;
      sent = send();
      const held = () => sql`select from pg_locks where relation = 'core.texts'::regclass and not granted
        and database = (select oid from pg_database where datname = current_database())`;
      await eventually(async () => (await held()).count === waiting);
      await meanwhile();
    });
    await sent;
  }

  const textsOf = (gameId: string) => nodes.sql`select body from core.texts where game_id = ${gameId}`;

  it('stops following a game that nobody here uses, and takes it up again when asked', async () => {
    const { id, players, view } = await first.server.table();
    await players[0].on(second.server).view(id);
    const before = await gamesInMemory();
    const next = await players[view.state.toAct].act(id, plainMove(view));
    await eventually(async () => (await gamesInMemory()) === before - 1);
    const socket = await players[0].on(second.server).follow(id, { after: view.revision });
    const last = await players[next.state.toAct].act(id, plainMove(next));
    await eventually(() => socket.view.revision === last.revision);
    expect(socket.events).toHaveLength(last.revision - view.revision);
  });

  it("pushes another node's changes to a tournament", async () => {
    const tournament = await TestTournament.open(await first.server.account(), 1);
    const socket = await tournament.director.on(second.server).socket();
    await socket.ask({ type: 'watch-tournament', tournamentId: tournament.id, watching: true });
    const { revision } = await tournament.enter(await first.server.guest());
    const shown = () => socket.all('tournament').at(-1).tournament;
    await eventually(() => shown().revision === revision);
    expect(shown()).toEqual(await tournament.view());
  });

  it('stores stories once when they conflict with those sent to another node', async () => {
    const { id, players } = await first.server.table({ game: 'pants-on-fire', seats: 3, options: { writeSeconds: 0 } });
    const tellers = [players[0], players[1].on(second.server)];
    const stories = (seat) => [true, false, false].map((truth, index) => ({ text: `Tale ${seat}.${index}`, truth }));
    await withTextsHeld(2, () =>
      Promise.all(
        tellers.map((teller, seat) => teller.act(id, { type: 'TellStories', round: 1, stories: stories(seat) })),
      ),
    );
    const tales = (await textsOf(id)).map(({ body }) => body).filter((body) => body.startsWith('Tale'));
    expect(tales.sort()).toEqual([...stories(0), ...stories(1)].map(({ text }) => text));
  });

  it('stores a long deck once when it conflicts', async () => {
    const { id, code, players } = await first.server.table({ game: 'pants-on-fire', start: false });
    const deck = Array.from({ length: 300 }, (_, index) => `What happened at number ${index} of the street`);
    const latecomer = await first.server.guest();
    await withTextsHeld(
      1,
      () => players[0].on(second.server).request('PATCH', `/games/${id}`, { options: { deck } }).then(succeeded),
      () => latecomer.act(id, { type: 'JoinGame', code }),
    );
    expect(await textsOf(id)).toHaveLength(1);
  });

  it("pushes other tables' moves while one table's turn is held up", async () => {
    const slow = await first.server.table({ start: false });
    const slowSocket = await slow.players[0].on(second.server).follow(slow.id);
    const { id, players, view: start } = await first.server.table();
    const socket = await players[0].on(second.server).follow(id);
    const latecomers = [await first.server.guest(), await first.server.guest()];
    const options = { turnSeconds: 0, penalty: 'Sing a song' };
    await withTextsHeld(
      1,
      () => slow.players[0].on(second.server).request('PATCH', `/games/${slow.id}`, { options }).then(succeeded),
      async () => {
        let view = start;
        for (const latecomer of latecomers) {
          await latecomer.act(slow.id, { type: 'JoinGame', code: slow.code });
          view = await players[view.state.toAct].act(id, plainMove(view));
          await eventually(() => socket.view.revision === view.revision, 3000);
        }
      },
    );
    await eventually(() => slowSocket.events.length >= 3);
    expect(slowSocket.events.map(({ type }) => type)).toEqual(['PlayerJoined', 'PlayerJoined', 'OptionsChanged']);
  });

  it('has its viewers miss nothing as its links break, and as it is left alone and joined again', async () => {
    const { id, players, view: start } = await first.server.table({ seats: 4 });
    const socket = await players[0].on(second.server).follow(id);
    let view = start;
    const moveOn = async ({ server }) => {
      view = await players[view.state.toAct].on(server).act(id, plainMove(view));
    };
    const isShown = () => socket.view.revision === view.revision;
    await moveOn(first);
    await eventually(isShown);
    await nodes.sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and application_name = 'bluffhouse-event-store'`;
    await moveOn(first);
    await eventually(isShown);

    await players[1].follow(id);
    await eventually(() => presenceOf(socket)?.connected.length === 2);
    await moveOn(first);
    await first.stop();
    await eventually(() => isShown() && presenceOf(socket).connected.length === 1);
    // The read models stand still until a node comes that runs them.
    const unlisted = await second.server.table();
    const isListed = async () => (await nodes.sql`select from read.live_games where id = ${unlisted.id}`).count;
    const lockHolders = () => nodes.sql`select from pg_stat_activity
      where datname = current_database() and application_name = 'bluffhouse-locks'`;
    await eventually(async () => (await lockHolders()).count === 0);
    expect(await isListed()).toBe(0);

    const third = await nodes.start();
    for (let moves = 0; moves < 3; moves++) await moveOn(third);
    await eventually(async () => isShown() && (await isListed()));
    expect(socket.events.map(({ revision }) => revision)).toEqual(
      Array.from({ length: view.revision - start.revision }, (_, n) => start.revision + 1 + n),
    );
  });
});
