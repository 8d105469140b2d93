import { job } from '../replay/audit.job.js';
import { Workers } from './workers.js';

describe('Workers', () => {
  it('tell those whose jobs run or wait that the server is stopping', async () => {
    const workers = new Workers();
    let outcomes;
    await new Promise((hasBegun) => {
      const events = () => new Promise(() => hasBegun(null));
      outcomes = Promise.allSettled([1, 2].map(() => workers.run('ann', job, 'a game', { events })));
    });
    await workers.onModuleDestroy();
    expect(await outcomes).toMatchObject(Array(2).fill({ reason: { status: 503, code: 'shutting-down' } }));
  });

  it("refuse a player's jobs past the room to wait, and not another's", async () => {
    const workers = new Workers();
    const audit = (playerId) =>
      workers.run(playerId, job, 'a game', { events: async () => '[]' }).catch(({ code }) => code);
    const codes = await Promise.all([...Array(10).fill('ann'), 'bob'].map(audit));
    await workers.onModuleDestroy();
    expect(codes).toEqual([...Array(9).fill('game-not-found'), 'busy', 'game-not-found']);
  });
});
