// Plays tables by a timetable, on a thread of its own, so that making a burden does not delay it.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { move, startDice, twoVisitors } from './visitor.js';

const TABLES = 10;
const PACE_MS = 200;

export interface Played {
  /** From when each move was due until it was answered. */
  readonly waitsMs: number[];
  readonly failures: number;
}

const port = workerData as number;
let played = { waitsMs: new Array<number>(), failures: 0 };

async function play(index: number): Promise<never> {
  const players = await twoVisitors(port);
  let table = await startDice(players);
  for (let dueAt = performance.now() + (index * PACE_MS) / TABLES; ; dueAt += PACE_MS) {
    await sleep(Math.max(0, dueAt - performance.now()));
    try {
      await move(table, 2);
      played.waitsMs.push(performance.now() - dueAt);
      if (table.view.status !== 'playing') table = await startDice(players);
    } catch {
      played.failures++;
    }
  }
}

for (let index = 0; index < TABLES; index++) void play(index);

/** Any message is answered with what was played since the last. */
parentPort?.on('message', () => {
  parentPort?.postMessage(played satisfies Played);
  played = { waitsMs: [], failures: 0 };
});
