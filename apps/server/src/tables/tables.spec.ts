import { playerId } from '@bluffhouse/engine/testing';
import { randomGame } from '../../../../libs/games/liars-dice/test/positions.js';
import { NodeEvents } from '../platform/node-events.js';
import { DEFAULT_TIMING } from '../platform/timing.js';
import { Tables } from './tables.js';

const { events, table } = randomGame({ players: 2, options: { roundLimit: 2 }, seed: 1 });

const unviewed = () => false;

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
  return {
    log,
    settle,
    answer,
    tables: new Tables(new NodeEvents({} as any), { read } as any, { timing: DEFAULT_TIMING } as any),
  };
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
  await Promise.all([tables.follow(table.id, unviewed), answer().then(answer)]);
  expect(tables.peek(table.id)?.revision).toBe(5);
});

/** As the store gives them, with the last marked as the end of an append or not. */
const stored = (from: number, to: number, version = 8): any[] =>
  events
    .slice(from, to)
    .map((event) => ({ ...event, id: `00000000-0000-${event.revision === to - 1 ? version : 4}000` }));

it.each([
  ['uses the events that it is given', stored(4, 6), 1],
  ['passes over those that it has', stored(2, 6), 1],
  ['reads the stream after a gap', stored(5, 6), 2],
  ['reads the stream if they may end inside an append', stored(4, 5, 4), 2],
])('%s', async (_, given, reads) => {
  const { log, settle, answer, tables } = onSlowLog(4);
  await Promise.all([tables.current(table.id), answer()]);
  log.length = 6;
  await Promise.all([tables.follow(table.id, unviewed, given), settle().then(() => log.waiting.shift()?.())]);
  expect([tables.peek(table.id)?.revision, log.reads]).toEqual([5, reads]);
});

it.each([
  ['leaves an unused game to the node that plays it', { isViewed: false, isInDoubt: false }, undefined],
  ['keeps one that has a viewer', { isViewed: true, isInDoubt: false }, 5],
  ['keeps one whose new events may be its own', { isViewed: false, isInDoubt: true }, 5],
])('%s', async (_, { isViewed, isInDoubt }, revision) => {
  const { answer, tables } = onSlowLog(4);
  await Promise.all([tables.current(table.id), answer()]);
  if (isInDoubt) tables.noteDoubt(table.id);
  tables.cached(table.id)!.usedAt -= DEFAULT_TIMING.keepUnusedMs + 1;
  await tables.follow(table.id, () => isViewed, stored(4, 6));
  expect([tables.peek(table.id)?.revision, tables.isLeftToOthers(table.id)]).toEqual([revision, !revision]);
});
