// What a growing log costs: memory while games pile up, then a rebuild of that log and a start on it.
import { median } from '@bluffhouse/test-support';
import { type Bluffhouse, bluffhouseOn } from './bluffhouse.js';
import { type Measurement, secondsTaken, underLoad } from './measure.js';
import type { Bench, Findings } from './part.js';
import { atLeast, printTable, under } from './report.js';
import { TABLES } from './throughput.js';

const SAMPLES = 12;
const STARTS = 3;
/** More than this between two like measurements is growth, not noise. */
const FLAT = 1.2;

interface Pile {
  readonly samples: Measurement[];
  readonly catchUpSeconds: number;
  readonly events: number;
}

async function pileUp({ postgres, bluffhouse, options }: Bench): Promise<Pile> {
  console.log(`\nPiling up games for ${options.soak} s…`);
  const server = await bluffhouse.start();
  return underLoad({ server, postgres, count: TABLES }, async (load) => {
    const samples: Measurement[] = [];
    while (samples.length < SAMPLES) samples.push(await load.measure(options.soak / SAMPLES));
    return { samples, catchUpSeconds: await load.catchUpSeconds(), events: await server.caughtUp() };
  });
}

async function startUpMs(bluffhouse: Bluffhouse): Promise<number> {
  const server = await bluffhouse.start();
  await server.stop();
  return server.startUpMs;
}

/** The two take turns, so that whatever else the machine is doing slows both alike. */
async function timeStarts(empty: Bluffhouse, full: Bluffhouse): Promise<{ emptyMs: number; fullMs: number }> {
  const emptyTimes: number[] = [];
  const fullTimes: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    emptyTimes.push(await startUpMs(empty));
    fullTimes.push(await startUpMs(full));
  }
  return { emptyMs: median(emptyTimes), fullMs: median(fullTimes) };
}

export async function growth(bench: Bench): Promise<Findings> {
  const { samples, catchUpSeconds, events } = await pileUp(bench);
  printTable(
    ['Finished games', 'moves/s', 'MB'],
    samples.map((sample) => [String(sample.finishedGames), sample.movesPerSecond, sample.memoryMb]),
  );
  // In the first quarter the heap is still growing to its working size.
  const memoryIn = (quarter: number): number =>
    median(samples.slice(((quarter - 1) * SAMPLES) / 4, (quarter * SAMPLES) / 4).map(({ memoryMb }) => memoryMb));
  const rebuildSeconds = await secondsTaken(() => bench.bluffhouse.rebuild());
  const { emptyMs, fullMs } = await timeStarts(bluffhouseOn(await bench.postgres.freshDatabase()), bench.bluffhouse);
  printTable(
    ['Events in the log', 'rebuild s', 'start-up ms', 'with an empty log'],
    [[events.toLocaleString('en'), rebuildSeconds, fullMs, emptyMs]],
  );
  const rebuildEventsPerSecond = events / rebuildSeconds;
  const targets = [
    under('Memory, last quarter ÷ second', memoryIn(4) / memoryIn(2), FLAT),
    under('Projections catch up after it, s', catchUpSeconds, 2),
    atLeast('Rebuild, events/s', rebuildEventsPerSecond, 20_000),
    under('Start-up, full log ÷ empty', fullMs / emptyMs, FLAT),
  ];
  const figures = { samples, catchUpSeconds, events, rebuildEventsPerSecond, startUpMs: { emptyMs, fullMs } };
  return { figures: { growth: figures }, targets };
}
