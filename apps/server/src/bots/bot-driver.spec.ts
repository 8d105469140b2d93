import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, TestServer } from '../../test/harness.js';

describe('the pace of bots', () => {
  let server;

  beforeAll(async () => {
    server = await TestServer.start({ BOT_DELAY_MS: '1000' });
  });
  afterAll(() => server.stop());

  it('lets a person write first, so that the host can still swap a topic', async () => {
    const { id, players } = await server.table({ game: 'pants-on-fire', seats: 1, start: false });
    await players[0].act(id, { type: 'AddBot' });
    const { turn } = await players[0].act(id, { type: 'StartGame' });
    await sleep(2000);
    expect((await players[0].send(id, { type: 'RedrawTopic', turn, index: 0 })).status).toBe(200);
    const stories = [true, false, false].map((truth) => ({ text: 'Once upon a time', truth }));
    await players[0].act(id, { type: 'TellStories', round: 1, stories });
    await eventually(async () => (await players[0].view(id)).state.phase === 'voting', 15_000);
  });

  /** The host has lost every die, and the guest is to open against two bots. */
  async function knockOutHost() {
    const { id, players } = await server.table({ start: false, options: { doubles: true } });
    const [host, guest] = players;
    for (const level of ['casual', 'sharp']) await host.act(id, { type: 'AddBot', level });
    let view = await host.act(id, { type: 'StartGame' });
    // Any other opener would bring a bot's turn, and its wait.
    if (view.state.toAct !== 0) return knockOutHost();
    while (view.state.dice[0] > 0) {
      const { turn } = await host.act(id, { type: 'PlaceBid', turn: view.turn, quantity: 32, face: 6 });
      view = await guest.act(id, { type: 'CallBluff', turn });
    }
    return { id, host, guest };
  }

  it('stays while someone who left could come back to their dice, and goes once only bots play', async () => {
    const { id, host, guest } = await knockOutHost();
    const { turn } = await guest.act(id, { type: 'LeaveGame' });
    await sleep(300);
    expect((await host.view(id)).turn).toBe(turn);

    await host.act(id, { type: 'RemovePlayer', playerId: guest.id });
    // At their usual pace, the ten showdowns or more that are left would alone take a minute.
    const { absent } = await eventually(async () => {
      const view = await host.view(id);
      return view.status === 'finished' && view;
    });
    expect(absent).toEqual([1]);
  });
});
