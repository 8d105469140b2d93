import { randomUUID } from 'node:crypto';
import { plainMove, TestServer } from '../../test/harness.js';
import { openStoreOf } from '../../test/stores.js';

/** Two real games that differ in one seat's hidden dice, and in nothing else but their ids. */
describe("changing only another player's hidden dice", () => {
  let server, store;

  beforeAll(async () => {
    server = await TestServer.start();
    store = await openStoreOf(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), store.close()]));

  async function copyWithOtherDice(gameId, seat) {
    const twinId = randomUUID();
    const events = JSON.parse(JSON.stringify(await store.readStream(`game-${gameId}`)).replaceAll(gameId, twinId));
    const { hands } = events.findLast(({ type }) => type === 'DiceRolled').data;
    hands[seat] = hands[seat].map((face) => (face % 6) + 1);
    const copies = events.map(({ type, data, metadata }) => ({ id: randomUUID(), type, data, metadata }));
    await store.append(`game-${twinId}`, -1, copies);
    return twinId;
  }

  /** Plays the same bids and mistakes, and returns all that each viewer was sent, less game ids and times. */
  async function record(gameId, players, viewers, commandIds) {
    const sockets = await Promise.all(viewers.map((viewer) => viewer.follow(gameId, { after: -1 })));
    const answers = viewers.map(() => []);
    for (const [step, id] of commandIds.entries()) {
      const view = await players[0].view(gameId);
      for (const [index, viewer] of viewers.entries()) {
        const mistakes = [
          { ...plainMove(view), turn: 0 },
          { type: 'PlaceBid', turn: view.turn, quantity: 99, face: 1 },
        ];
        for (const mistake of mistakes) answers[index].push((await viewer.send(gameId, mistake)).body);
      }
      await players[view.state.toAct].act(gameId, {
        id,
        type: 'PlaceBid',
        turn: view.turn,
        quantity: step + 1,
        face: 3,
      });
    }
    const seen = viewers.map(async (viewer, index) => {
      await sockets[index].ask({ type: 'ping' });
      const all = [
        answers[index],
        sockets[index].all('update'),
        await viewer.view(gameId),
        await viewer.events(gameId),
      ];
      return JSON.stringify(all)
        .replaceAll(gameId, 'ID')
        .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');
    });
    return Promise.all(seen);
  }

  it.each([0, 1, 2])('in seat %i changes no view, event, push or error but their own', async (seat) => {
    const { id, players } = await server.table({ seats: 3, options: { wildOnes: true, straightsWild: true } });
    const twinId = await copyWithOtherDice(id, seat);
    const viewers = [...players, await server.guest()];
    const commandIds = [1, 2, 3, 4].map(() => randomUUID());
    const original = await record(id, players, viewers, commandIds);
    const twin = await record(twinId, players, viewers, commandIds);
    expect(twin.map((seen, viewer) => seen === original[viewer])).toEqual(viewers.map((_, viewer) => viewer !== seat));
  });
});
