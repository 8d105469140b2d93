import { NodeEvents } from '../platform/node-events.js';
import { Texts } from './texts.js';

describe('Texts', () => {
  /** The answers are held back, since only so can a change be made to overtake a read. */
  function withSlowDatabase() {
    const world = { row: { id: 'text', body: 'rude', authorId: 'ann', hidden: false }, held: [] };
    const hold = (answer) => new Promise((resolve) => world.held.push(() => resolve(answer)));
    const text = { findMany: () => hold(world.row ? [{ ...world.row }] : []), createMany: () => hold({}) };
    let hear;
    const cluster = { on: (_, handler) => (hear = handler), send: (_, ...ids) => hear(ids) };
    const texts = new Texts({ database: { text } }, cluster, new NodeEvents({}));
    const settle = async (work) => {
      const timer = setInterval(() => world.held.shift()?.());
      return work.finally(() => clearInterval(timer));
    };
    const read = () => texts.join({ wordFilter: false }, ({ readText }) => readText('text'));
    return { world, texts, settle, read };
  }

  it('neither serves nor keeps what it read just before the text was hidden', async () => {
    const { world, texts, settle, read } = withSlowDatabase();
    const overtaken = read();
    world.row.hidden = true;
    await texts.announce('text');
    expect(await settle(overtaken)).toBe('[hidden by a moderator]');
    expect(await read()).toBe('[hidden by a moderator]');
    expect(await texts.joinForStaff(({ readText }) => readText('text'))).toBe('rude');
  });

  it('does not keep what it wrote just before its author was erased', async () => {
    const { world, texts, settle, read } = withSlowDatabase();
    const overtaken = texts.keep([{ id: 'text', kind: 'chat', body: 'rude' }], { gameId: 'game', authorId: 'ann' });
    world.row = null;
    await texts.announce('ann');
    await settle(overtaken);
    expect(await settle(read())).toBe('[removed]');
  });
});
