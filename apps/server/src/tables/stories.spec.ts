import { TestServer } from '../../test/harness.js';
import { openStoreOf } from '../../test/stores.js';

const storiesOf = (seat) =>
  [true, false, false].map((truth, index) => ({ text: `Tale ${seat}.${index} 🐙 ${'é'.repeat(9)}`, truth }));
const ballot = ({ turn }) => ({ type: 'CastVote', turn, votes: [true, false, false] });

describe('Pants on Fire! through the API', () => {
  let server, store;

  beforeAll(async () => {
    server = await TestServer.start();
    store = await openStoreOf(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), store.close()]));

  async function voting(seats, settings = {}, stories = storiesOf) {
    const options = { writeSeconds: 0, firstStoryteller: 0 };
    const { id, players } = await server.table({ game: 'pants-on-fire', seats, options, settings });
    await Promise.all(
      players.map((player, seat) => player.act(id, { type: 'TellStories', round: 1, stories: stories(seat) })),
    );
    return { id, players, view: await players[1].view(id) };
  }

  it('counts seven ballots sent at one instant to two nodes, and scores the turn once', async () => {
    const other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
    try {
      const { id, players, view } = await voting(8);
      const voters = players.slice(1).map((player, index) => (index % 2 ? player.on(other) : player));
      await Promise.all(voters.map((voter) => voter.view(id)));
      await Promise.all(voters.map((voter) => voter.act(id, ballot(view))));
      expect(await players[0].view(id)).toMatchObject({
        turn: view.turn + 1,
        state: { storyteller: 1, chips: [0, 4, 4, 4, 4, 4, 4, 4] },
      });
    } finally {
      await other.stop();
    }
  });

  it('never lands a late ballot on the next storyteller', async () => {
    const { id, players, view } = await voting(3);
    await players[1].act(id, ballot(view));
    await players[2].act(id, { type: 'LeaveGame' });
    await players[2].act(id, { type: 'ReturnToSeat' });
    expect((await players[2].send(id, ballot(view))).body.code).toBe('stale-turn');
    expect(await players[2].view(id)).toMatchObject({ waitingFor: [0, 2], state: { storyteller: 1 } });
  });

  it('keeps stories out of the log and untold ones from others, and still has them after a restart', async () => {
    const { id, players, view } = await voting(3);
    expect(view.state.stories).toEqual(storiesOf(0).map(({ text }) => text));
    expect(JSON.stringify([view, await players[1].events(id)])).not.toContain('Tale 2');
    expect(JSON.stringify(await store.readAll(null, 10_000))).not.toMatch(/Tale|Player \d/);
    await server.stop();
    await server.resume();
    expect(await players[1].view(id)).toEqual(view);
  });

  it('masks rude words in stories at a filtered table', async () => {
    const { view } = await voting(2, { wordFilter: true }, (seat) =>
      storiesOf(seat).with(0, { text: 'Oh shit.', truth: true }),
    );
    expect(view.state.stories[0]).toBe('Oh ****.');
  });

  it("previews a host's file, and plays its topics without putting them in the log", async () => {
    const topics = Array.from({ length: 5000 }, (_, index) => `The café at number ${index}, and what happened there`);
    const file = Buffer.from(`\ufeff${topics.join('\r\n')}`, 'utf16le');
    const reader = '/catalog/pants-on-fire/readers/deck';
    const { body: preview } = await (
      await server.guest()
    ).request('POST', reader, file, { 'content-type': 'text/csv' });
    expect(preview.topics).toEqual(topics);

    const { view } = await server.table({ game: 'pants-on-fire', options: { deck: preview.topics } });
    expect(topics).toEqual(expect.arrayContaining(view.state.topics));
    expect(JSON.stringify(await store.readAll(null, 10_000))).not.toContain('at number');
  });
});
