import { playerId } from '@bluffhouse/engine/testing';
import { randomGame } from '../../../../libs/games/liars-dice/test/positions.js';
import { NodeEvents } from '../platform/node-events.js';
import { Tables } from './tables.js';

const { events, table } = randomGame({ players: 2, options: { roundLimit: 2 }, seed: 1 });

/** Tables on a log whose reads each wait for `answer`, and then give what the log held when they began. */
function onSlowLog(length: number) {
  const log = { length, waiting: [] as (() => void)[], reads: 0 };
  const read = (_: string, after: number) => {
    const held = events.slice(after + 1, log.length);
    log.reads++;
    return new Promise((resolve) => log.waiting.push(() => resolve(held)));
  };
  const settle = () => new Promise(setImmediate);
  const answer = () => settle().then(() => log.waiting.shift()!());
  return { log, settle, answer, tables: new Tables(new NodeEvents({} as any), { read } as any) };
}

it('reads once for all who asked before the read began', async () => {
  const { log, answer, tables } = onSlowLog(4);
  const found = Promise.all([1, 2, 3].map(() => tables.current(table.id)));
  await answer();
  expect((await found).map(({ revision }) => revision)).toEqual([3, 3, 3]);
  expect(log.reads).toBe(1);
});

it('reads again for someone who asked while a read was under way', async () => {
  const { log, settle, answer, tables } = onSlowLog(4);
  const early = tables.current(table.id);
  await settle();
  log.length = 6;
  const late = tables.current(table.id);
  await answer();
  await answer();
  expect([(await early).revision, (await late).revision]).toEqual([3, 5]);
});

it('counts a game as in memory while it loads, so that a move that lands meanwhile is followed', async () => {
  const { log, settle, answer, tables } = onSlowLog(4);
  void tables.current(table.id);
  await settle();
  log.length = 6;
  expect([tables.isInMemory(table.id), tables.isInMemory(playerId(9))]).toEqual([true, false]);
  await Promise.all([tables.reach(table.id, 5), answer().then(answer)]);
  expect(tables.peek(table.id)?.revision).toBe(5);
});
