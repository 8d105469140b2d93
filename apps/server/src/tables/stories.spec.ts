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

  it("reads a file with the host's choices, and refuses those that it does not know", async () => {
    const host = await server.guest();
    const read = (query) =>
      host.request(
        'POST',
        `/catalog/pants-on-fire/readers/deck?${query}`,
        Buffer.from('Name,Topic\nZo\x91,Kites', 'latin1'),
        { 'content-type': 'text/csv' },
      );
    expect((await read('column=1&encoding=mac-roman&partial=true')).body.topics).toEqual(['Zoë']);
    expect((await read('column=0')).body).toMatchObject({ status: 400, errors: [{ path: 'column' }] });
  });

  it('shows a deck again only to the host who brought it, and plays what they add before any repeat', async () => {
    const deck = ['Kites', 'Floods', 'Dares'];
    const options = { deck, rounds: 1, firstStoryteller: 0 };
    const { id, players } = await server.table({ game: 'pants-on-fire', options });
    const [ann, bob] = players;
    for (const [seat, player] of players.entries())
      await player.act(id, { type: 'TellStories', round: 1, stories: storiesOf(seat) });
    for (const player of [bob, ann]) await player.act(id, ballot(await player.view(id)));

    const { body: next } = await ann.request('POST', `/games/${id}/rematch`, {});
    await bob.act(next.id, { type: 'JoinGame', code: next.code });
    const fileFor = async (player, name = 'deck') =>
      (await player.request('GET', `/games/${next.id}/files/${name}`)).body;
    expect(next.lobby.warnings).toMatchObject([{ code: 'deck-running-out' }]);
    expect(await fileFor(ann)).toEqual({ text: deck.join('\n') });
    expect(await fileFor(bob)).toMatchObject({ status: 403, code: 'not-host' });
    expect(await fileFor(ann, 'constructor')).toMatchObject({ status: 404, code: 'no-such-file' });

    const added = ['Moths', 'Trains', 'Bets'];
    const changed = await ann.request('PATCH', `/games/${next.id}`, { options: { deck: [...added, ...deck] } });
    expect(changed.body.lobby.warnings).toEqual([]);
    await ann.act(next.id, { type: 'LeaveGame' });
    expect(await fileFor(bob)).toMatchObject({ status: 403, code: 'not-your-file' });
    await ann.act(next.id, { type: 'JoinGame', code: next.code });
    await bob.act(next.id, { type: 'StartGame' });
    expect((await bob.view(next.id)).state.topics.toSorted()).toEqual(added.toSorted());
  });
});
