import { randomUUID } from 'node:crypto';
import { findGame, PLAYER_COMMAND_TYPES } from '@bluffhouse/catalog';
import { problemSchema } from '@bluffhouse/contracts';
import { seededRandom } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { eventually, succeeded, TestServer } from '../../test/harness.js';
import { mutate, mutation, splice, spliced } from '../../test/mutations.js';

/** For a long run: FUZZ_TIMES=50 FUZZ_SEED=2 npm test -- fuzz */
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const runs = (count) => ({ numRuns: count * TIMES, seed: Number(process.env.FUZZ_SEED ?? 1), endOnFailure: true });
jest.setTimeout(120_000 * TIMES);

const TOPICS = Array.from({ length: 30 }, (_, index) => `A day at café number ${index}`);
const OPTIONS = {
  'liars-dice': { turnSeconds: 0, roundLimit: 9, maxStake: 5, penalty: 'Sing', wildOnes: true, snyd: false },
  'pants-on-fire': {
    turnSeconds: 0,
    writeSeconds: 0,
    rounds: 1,
    firstStoryteller: 0,
    scoring: 'advanced',
    deck: TOPICS,
  },
};

/** A well-formed command of every type, as near to legal at this table as may be. */
function commandsAt({ game, code, turn, round }, playerId) {
  const stories = [true, false, false].map((truth) => ({ text: 'Once upon a time', truth }));
  const fields = {
    JoinGame: { code, entropy: 'abc' },
    RequestSeat: { code },
    StartGame: { entropy: 'abc' },
    ChangeOptions: { options: OPTIONS[game], settings: { visibility: 'public', wordFilter: true } },
    AddBot: { level: findGame(game).bots.levels[0] },
    RemovePlayer: { playerId },
    HandOverSeat: { seat: 1, playerId },
    AddTime: { turn, seconds: 30 },
    PlaceBid: { turn, quantity: 3, face: 4, stake: 1 },
    TellStories: { round, stories },
    RedrawTopic: { turn, index: 0 },
    CastVote: { turn, votes: [true, false, true], bets: [1, 2, 3] },
    VoteMostFun: { turn, seat: 1 },
    ...Object.fromEntries(['ExpireDecision', 'CallBluff', 'CallSpotOn', 'OpenVote'].map((type) => [type, { turn }])),
  };
  return PLAYER_COMMAND_TYPES.map((type) => ({ type, ...fields[type] }));
}

const step = fc.record({
  aim: fc.constantFrom('due', 'due', 'any'),
  sender: fc.constantFrom(0, 0, 1, 2, 3),
  choice: fc.nat(),
  mutations: fc.array(mutation, { maxLength: 2 }),
  splices: fc.oneof({ weight: 6, arbitrary: fc.constant([]) }, fc.array(splice, { maxLength: 2 })),
});
const session = fc.record({
  lobby: fc.array(step, { minLength: 8, maxLength: 8 }),
  play: fc.array(step, { minLength: 30, maxLength: 30 }),
});
const damaged = (valid, { mutations, splices }) =>
  spliced(Buffer.from(JSON.stringify(mutate(valid, mutations))), splices);

let server, people, admin;

beforeAll(async () => {
  server = await TestServer.start();
  people = await Promise.all([0, 1, 2, 3].map(() => server.guest()));
  admin = await server.admin();
});
afterAll(() => server.stop());

/** Returns the status. */
function expectNoBreakdown({ status, body }) {
  if (status >= 400) expect(problemSchema.parse(body)).toMatchObject({ status });
  expect(status).toBeLessThan(500);
  return status;
}

/** The first three people are seated; the fourth is a stranger. */
async function openTable(game, start) {
  const { id, code } = succeeded(await people[0].post('/games', { game, options: OPTIONS[game] }));
  for (const player of people.slice(1, 3)) await player.act(id, { type: 'JoinGame', code });
  if (start) await people[0].act(id, { type: 'StartGame' });
  return { id, code };
}

/** What the table is waiting for, from whom it is waiting for; or else any command from anyone. */
async function validCommand({ id, code }, { aim, sender, choice }) {
  const view = await admin.view(id).catch(() => people[0].view(id));
  const all = commandsAt({ ...view, code }, people[choice % people.length].id);
  const due = people.find((each) => view.waitingFor.some((seat) => view.seats[seat].playerId === each.id));
  const own = aim === 'due' && due && (await due.view(id));
  if (own && own.waitingFor.includes(own.you)) {
    const { bots } = findGame(view.game);
    return { player: due, command: bots.choose(bots.levels[0], own, seededRandom(choice)) };
  }
  if (aim === 'any' || view.status !== 'lobby') return { player: people[sender], command: all[choice % all.length] };
  return { player: people[0], command: all.find(({ type }) => type === 'ChangeOptions') };
}

async function fuzzTables(game, send) {
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(session, async ({ lobby, play }) => {
      for (const steps of [lobby, play]) {
        const table = await openTable(game, steps === play);
        for (const each of steps) {
          const { player, command } = await validCommand(table, each);
          statuses.add(await send(table.id, player, { id: randomUUID(), ...command }, each));
        }
        // Whatever was accepted, the game can still be started, read and replayed.
        expectNoBreakdown(await people[0].send(table.id, { type: 'StartGame' }));
        expectNoBreakdown(await people[0].get(`/games/${table.id}/events`));
        expectNoBreakdown(await admin.get(`/admin/games/${table.id}/replay`));
      }
    }),
    runs(3),
  );
  // The input got past the schemas and into the rules, and some of it was taken.
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 403, 409]));
}

describe.each(Object.keys(OPTIONS))('damaged input at a table of %s', (game) => {
  it('never breaks the command endpoint', async () => {
    await fuzzTables(game, async (gameId, player, command, damage) =>
      expectNoBreakdown(await player.post(`/games/${gameId}/commands`, damaged(command, damage))),
    );
  });

  it('never breaks the WebSocket, which answers each frame', async () => {
    const sockets = new Map();
    await fuzzTables(game, async (gameId, player, command, damage) => {
      if (sockets.get(player)?.raw.readyState !== 1) sockets.set(player, await player.socket());
      const { raw, received } = sockets.get(player);
      const frames = [
        { type: 'subscribe', ref: 'a', gameId, after: 1, spectate: false },
        { type: 'unsubscribe', ref: 2, gameId },
        { type: 'watch-lobby', watching: true },
        { type: 'ping', ref: 3 },
      ];
      const frame = frames[damage.choice % 16] ?? { type: 'command', ref: 1, gameId, command };
      received.length = 0;
      raw.send(damaged(frame, damage), { binary: damage.choice % 5 === 0 });
      const { problem } = await eventually(() => received.find(({ type }) => /^(ack|pong|problem)$/.test(type)));
      // A frame that is not UTF-8 ends the socket, so the next one must not go down it.
      if (/UTF-8/.test(problem?.detail)) await sockets.get(player).closeCode;
      return problem ? expectNoBreakdown({ status: problem.status, body: problem }) : 200;
    });
  });
});

it('never breaks the deck reader with a damaged file, and a table takes each deck that it reads', async () => {
  const files = [
    TOPICS.join('\n'),
    TOPICS.map((topic, index) => `${index + 1}. ${topic}`).join('\r\n'),
    `id,topic,notes\n${TOPICS.map((topic, index) => `${index},"${topic}, ""really""",`).join('\n')}`,
    `sep=;\nTopic;Level\n${TOPICS.map((topic) => `${topic};easy`).join('\r')}`,
    `\ufeff# Topics\n\n${TOPICS.map((topic) => `- ${topic}\t1`).join('\n')}`,
  ];
  const file = fc
    .tuple(
      fc.constantFrom(...files),
      fc.constantFrom('utf8', 'utf8', 'utf16le', 'latin1'),
      fc.array(splice, { maxLength: 3 }),
    )
    .map(([text, encoding, splices]) => spliced(Buffer.from(text, encoding), splices));
  const { id } = await openTable('pants-on-fire', false);
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(fc.oneof({ weight: 9, arbitrary: file }, fc.uint8Array().map(Buffer.from)), async (bytes) => {
      const headers = { 'content-type': 'application/octet-stream' };
      const answer = await people[0].request('POST', '/catalog/pants-on-fire/readers/deck', bytes, headers);
      statuses.add(expectNoBreakdown(answer));
      if (answer.status !== 200) return;
      succeeded(await people[0].request('PATCH', `/games/${id}`, { options: { deck: answer.body.topics } }));
    }),
    runs(200),
  );
  expect([...statuses].sort()).toEqual([200, 400]);
});

it('leaves a log that every projection can read', async () => {
  const projections = await eventually(async () => {
    const { projections } = succeeded(await admin.get('/admin/projections'));
    return projections.every(({ state, lag }) => state === 'stopped' || lag.events === 0) && projections;
  });
  expect(projections.filter(({ failure }) => failure)).toEqual([]);
});
