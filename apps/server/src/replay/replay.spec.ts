import { timelineSchema } from '@bluffhouse/contracts';
import { seededRandom } from '@bluffhouse/engine/testing';
import postgres from 'postgres';
import { eventually, plainMove, playOut, succeeded, TestServer, type TestPlayer } from '../../test/harness.js';
import { read, seat, storiesBy, storyTable } from '../../test/moderation.js';
import { itOnPostgres } from '../../test/stores.js';
import { MAX_KEPT } from './incidents.js';

let server: TestServer;
let staff: TestPlayer;
let sql: postgres.Sql;

beforeAll(async () => {
  server = await TestServer.start();
  staff = await server.moderator();
  sql = postgres(server.env.DATABASE_URL, { max: 1 });
});
afterAll(() => Promise.all([server.stop(), sql.end()]));

const ask = async (id: string, what: string) => succeeded(await staff.get(`/admin/games/${id}/${what}`));
const problemOf = async (answer: Promise<any>) => answer.then(({ status, body }) => [status, body.code]);
const refusalsOf = async (id: string) => (await ask(id, 'timeline')).notes.filter(({ kind }) => kind === 'refused');
const storiesOf = (word: string, marks = [true, false, false]) =>
  marks.map((truth, at) => ({ text: `${word} ${at}`, truth }));
const tell = (word: string, marks?: boolean[]) => ({ type: 'TellStories', round: 1, stories: storiesOf(word, marks) });

function randomMove(view: any, random: () => number) {
  const { turn, round, state } = view;
  const coins = () => [0, 1, 2].map(() => random() < 0.5);
  if (view.game === 'liars-dice') {
    if (state.bid && (state.bid.quantity > 3 || random() < 0.4))
      return { type: random() < 0.7 ? 'CallBluff' : 'CallSpotOn', turn };
    return { type: 'PlaceBid', turn, quantity: (state.bid?.quantity ?? 0) + 1, face: 1 + Math.floor(random() * 6) };
  }
  if (state.phase === 'writing') return { type: 'TellStories', round, stories: storiesOf(`Tale ${random()}`) };
  if (state.phase === 'voting') return { type: 'CastVote', turn, votes: coins() };
  return { type: 'VoteMostFun', turn, seat: state.mostFun.candidates.find((seat) => seat !== view.you) };
}

describe.each([
  ['liars-dice', { roundLimit: 4, wildOnes: true }],
  ['pants-on-fire', { rounds: 1, scoring: 'advanced' }],
])('a random game of %s', (game, options) => {
  let id: string;
  let sockets: any[];

  beforeAll(async () => {
    const table = await server.table({ game, options, seats: 4, start: false });
    const random = seededRandom(5);
    id = table.id;
    sockets = await Promise.all(table.players.map((player) => player.follow(id)));
    const [leaver, ...players] = table.players;
    await leaver.act(id, { type: 'LeaveGame' });
    let view = await players[0].act(id, { type: 'StartGame', entropy: 'a pinch of salt' });
    while (view.status === 'playing') {
      const player = players[view.waitingFor[Math.floor(random() * view.waitingFor.length)]];
      view = await player.act(id, randomMove(await player.view(id), random));
    }
    await eventually(() => sockets.every((socket) => socket.view.revision === view.revision));
  });

  it('replays as each seat exactly what that seat was sent', async () => {
    const sent = sockets
      .flatMap((socket) => socket.all('update').map(({ view }) => view))
      .filter(({ you }) => you !== null);
    expect(sent.length).toBeGreaterThan(30);
    for (const view of sent) expect(await ask(id, `replay?at=${view.revision}&as=${view.you}`)).toEqual(view);
  });

  it('has a step for every revision', async () => {
    const { steps, live, names } = timelineSchema.parse(await ask(id, 'timeline'));
    expect({ live, names }).toEqual({ live: false, names: ['Player 1', 'Player 2', 'Player 3'] });
    expect(steps.at(-1)).toMatchObject({ type: 'GameFinished', revision: sockets[1].view.revision });
  });

  itOnPostgres('passes the audit with its text erased, and fails it once the stored log is changed', async () => {
    await sql`delete from core.texts where game_id = ${id}`;
    expect(await ask(id, 'audit')).toMatchObject({ verdict: 'agrees', difference: null });

    const [type, path] = game === 'liars-dice' ? ['DiceRolled', '{hands,0,0}'] : ['StoriesRevealed', '{chips,0}'];
    const [{ revision }] = await sql.begin(async (inside) => {
      await inside`set local session_replication_role = replica`;
      return inside`
        update log.events set data = jsonb_set(data::jsonb, ${path}::text[], '77')
        where stream = ${`game-${id}`} and revision = (
          select max(revision) from log.events where stream = ${`game-${id}`} and type = ${type})
        returning revision`;
    });
    const { verdict, difference } = await ask(id, 'audit');
    expect({ verdict, revision: difference.revision }).toEqual({ verdict: 'differs', revision: Number(revision) });
    expect([difference.expected, difference.recorded].map(({ data }) => /\[77,/.test(JSON.stringify(data)))).toEqual([
      false,
      true,
    ]);
  });
});

describe('a live game', () => {
  it('is replayed only up to its last reveal, and without its seed', async () => {
    const { id, players, view } = await server.table();
    const hands = await Promise.all(players.map(async (player) => (await player.view(id)).state.hand));
    const bid = await players[view.state.toAct].act(id, plainMove(view));
    expect(await problemOf(staff.get(`/admin/games/${id}/replay?at=${view.revision}&as=0`))).toEqual([
      409,
      'not-revealed',
    ]);
    const { revision } = await players[bid.state.toAct].act(id, plainMove(bid));

    expect((await ask(id, `replay?at=${view.revision}`)).state.hands).toEqual(hands);
    expect(await ask(id, 'replay')).toMatchObject({ revision: revision - 1, you: null, state: { hands: [] } });
    expect(await problemOf(staff.get(`/admin/games/${id}/replay?at=${revision}`))).toEqual([409, 'not-revealed']);
    const served = JSON.stringify([await ask(id, 'timeline'), await ask(id, 'audit')]);
    const { fairness } = await playOut(id, players);
    expect(served).not.toContain(fairness.seed);
    expect(JSON.stringify(await ask(id, 'timeline'))).toContain(fairness.seed);
  });

  it('keeps untold stories and a refused goof from staff until it ends, and from other players for good', async () => {
    const options = { rounds: 1, firstStoryteller: 0 };
    const { id, players } = await server.table({ game: 'pants-on-fire', options });
    const [first, second] = players;
    await first.act(id, tell('Draft'));
    await first.act(id, tell('Told'));
    expect((await second.send(id, tell('Goof', [true, true, true]))).body.code).toBe('marks-all-alike');
    const { turn } = await second.act(id, tell('Waiting'));
    const next = await second.act(id, { type: 'CastVote', turn, votes: [true, false, true] });

    const everything = async () => {
      const asked = ['', 'as=0', 'as=1'].flatMap((as) => [`timeline?${as}`, `replay?at=${next.revision - 3}&${as}`]);
      return JSON.stringify(await Promise.all(asked.map((what) => ask(id, what))));
    };
    expect(await everything()).toContain('Told 2');
    expect(await everything()).not.toMatch(/Draft|Waiting|Goof|refused/);
    expect(await problemOf(first.get(`/games/${id}/timeline`))).toEqual([409, 'not-ended']);

    await first.act(id, { type: 'CastVote', turn: next.turn, votes: [true, true, false] });
    for (const word of ['Draft 0', 'Waiting 0', 'marks-all-alike']) expect(await everything()).toContain(word);
    const own = succeeded(await second.get(`/games/${id}/timeline`));
    expect(own).toMatchObject({ as: 1, anyViewpoint: false, notes: [] });
    expect(JSON.stringify(own)).not.toMatch(/Draft|commandId/);
    expect(await problemOf(second.get(`/games/${id}/timeline?as=0`))).toEqual([403, 'not-your-seat']);
    expect(await problemOf((await server.guest()).get(`/games/${id}/timeline`))).toEqual([403, 'not-seated']);
  });
});

describe('an ended game of Pants on Fire!', () => {
  /** Every position, through every pair of eyes. */
  async function servedTo(reader: TestPlayer, id: string) {
    const { steps } = await read(reader, `/admin/games/${id}/timeline`);
    const asked = ['', 'as=0', 'as=1'].flatMap((as) => [
      `timeline?${as}`,
      ...steps.slice(2).map(({ revision }) => `replay?at=${revision}&${as}`),
    ]);
    return JSON.stringify(await Promise.all(asked.map((what) => read(reader, `/admin/games/${id}/${what}`))));
  }

  it('shows a note to its writer alone: not to staff, nor to the next holder of the seat', async () => {
    const [ann, bob, heir, rival] = [
      await server.guest(),
      await server.guest(),
      await server.guest(),
      await server.moderator(),
    ];
    const id = await storyTable([rival, ann, bob], ['Rival', 'Ann', 'Bob'], { telling: 'aloud' });
    expect((await ann.view(id)).state.yourStories).toEqual(storiesBy('Ann'));
    await heir.follow(id);
    await bob.act(id, { type: 'LeaveGame' });
    await rival.act(id, { type: 'HandOverSeat', seat: 2, playerId: heir.id });
    expect((await heir.view(id)).state.yourStories).toEqual(storiesBy('Bob').map(({ truth }) => ({ text: '', truth })));
    expect(JSON.stringify(await heir.events(id))).not.toContain('Bob tale');
    succeeded(await staff.post(`/admin/games/${id}/end`));

    const notesIn = (served: string) => [...new Set(served.match(/\w+(?= tale \d)/g))];
    expect(notesIn(await servedTo(staff, id))).toEqual([]);
    expect(notesIn(await servedTo(rival, id))).toEqual(['Rival']);
    expect(notesIn(JSON.stringify(await read(ann, `/games/${id}/timeline`)))).toEqual(['Ann']);
  });

  it('keeps the untold stories of others from staff who played in it', async () => {
    const [rival, ann, bob] = [await server.moderator(), await server.guest(), await server.guest()];
    const id = await seat([ann, bob, rival], 'pants-on-fire', { rounds: 1, firstStoryteller: 0 });
    await ann.act(id, { type: 'StartGame' });
    await ann.act(id, tell('Draft'));
    await ann.act(id, tell('Told'));
    await bob.act(id, tell('Skipped'));
    const { turn } = await rival.act(id, tell('Mine'));
    await bob.act(id, { type: 'LeaveGame' });
    await rival.act(id, { type: 'CastVote', turn, votes: [true, false, true] });
    succeeded(await staff.post(`/admin/games/${id}/end`));

    const storiesIn = (served: string) => [...new Set(served.match(/Draft|Told|Skipped(?= 0)|Mine/g))].sort();
    expect(storiesIn(await servedTo(rival, id))).toEqual(['Mine', 'Told']);
    expect(storiesIn(await servedTo(staff, id))).toEqual(['Draft', 'Mine', 'Skipped', 'Told']);
  });
});

describe('the timeline', () => {
  it('shows a click that came after the deadline, with connections and chat', async () => {
    const { id, players, view } = await server.table({ options: { turnSeconds: 2, onTimeout: 'drop-die' } });
    const slow = players[view.state.toAct];
    const socket = await slow.follow(id);
    await eventually(() => socket.view.round > 1);
    socket.raw.close();
    await socket.closeCode;
    expect((await slow.send(id, plainMove(view))).body.code).toBe('stale-turn');
    succeeded(await slow.post(`/games/${id}/chat`, { text: 'I clicked in time!' }));

    const { notes, steps } = await ask(id, 'timeline');
    expect(notes.map(({ kind }) => kind).sort()).toEqual(['chat', 'connected', 'disconnected', 'refused']);
    const { at, ...refusal } = notes.find(({ kind }) => kind === 'refused');
    const { deadline, askedAt, turn } = view;
    const who = { playerId: slow.id, name: `Player ${view.state.toAct}` };
    expect(refusal).toEqual({ kind: 'refused', ...who, command: 'PlaceBid', code: 'stale-turn', turn, deadline });
    expect(at > deadline).toBe(true);
    expect(steps.find(({ type }) => type === 'ClockExpired')).toMatchObject({
      by: 'clock',
      timing: { askedAt, deadline },
    });
  });

  it('lets no flood push out the refusal of another, and hides tries at the open round', async () => {
    const { id, players, view } = await server.table({ options: { roundLimit: 1 } });
    const [opener, other] = [players[view.state.toAct], players[1 - view.state.toAct]];
    await other.send(id, plainMove(view));
    const sockets = await Promise.all([opener.socket(), (await server.guest()).socket()]);
    for (let wave = 0; wave < 3; wave++) {
      const flood = sockets.flatMap((socket) =>
        Array.from({ length: 50 }, () => socket.command(id, { type: 'CallBluff', turn: 9e15 })),
      );
      await Promise.all(flood);
      expect(await refusalsOf(id)).toEqual([]);
    }
    await playOut(id, players);
    const senders = (await refusalsOf(id)).map(({ playerId }) => playerId);
    expect(senders).toEqual([other.id, ...Array(MAX_KEPT).fill(opener.id)]);
  });

  it('forgets what is a month old', async () => {
    const { id, players } = await server.table();
    await playOut(id, players);
    for (const player of players) await player.send(id, { type: 'CallBluff', turn: 1 });
    expect(await refusalsOf(id)).toHaveLength(2);
    await sql`update core.table_incidents set at = at - interval '31 days' where player_id = ${players[0].id}`;
    await server.stop();
    await server.resume();
    await eventually(async () => (await refusalsOf(id)).length === 1);
  });
});

it('logs each replay and audit, and names what is wrong with a position', async () => {
  const { id, players } = await server.table({ options: { roundLimit: 1 } });
  await playOut(id, players);
  for (const what of ['replay?at=0&as=1', 'timeline', 'audit']) await ask(id, what);
  const logged =
    await sql`select action from core.staff_log where game_id = ${id} and staff_id = ${staff.id} order by id`;
  expect(logged.map(({ action }) => action)).toEqual(['open-replay', 'open-replay', 'audit-game']);

  const refused = (what: string) => problemOf(staff.get(`/admin/games/${what}`));
  expect(await refused(`${id}/replay?at=999`)).toEqual([409, 'revision-ahead']);
  expect(await refused(`${id}/replay?as=2`)).toEqual([404, 'no-such-seat']);
  expect(await refused(`${staff.id}/audit`)).toEqual([404, 'game-not-found']);
  for (const at of ['-1', '1.5', '', 'x']) expect((await refused(`${id}/replay?at=${at}`))[0]).toBe(400);
});
