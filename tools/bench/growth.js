// What a growing log costs: memory while games pile up, then a rebuild of that log and a start on it.
import { median, secondsTaken, underLoad } from './measure.js';
import { atLeast, printTable, under } from './report.js';
import { TABLES } from './throughput.js';

const SAMPLES = 12;
const STARTS = 3;
/** More than this between two like measurements is growth, not noise. */
const FLAT = 1.2;

async function pileUp({ postgres, installation, options }) {
  console.log(`\nPiling up games for ${options.soak} s…`);
  const server = await installation.start();
  return underLoad({ server, protocol: 'bluffhouse', postgres, count: TABLES }, async (load) => {
    const samples = [];
    while (samples.length < SAMPLES) samples.push(await load.measure(options.soak / SAMPLES));
    return { samples, catchUpSeconds: await load.catchUpSeconds(), events: await server.caughtUp() };
  });
}

/** The installations take turns, so that whatever else the machine is doing slows both alike. */
async function startUpMs(installations) {
  const times = installations.map(() => []);
  for (let start = 0; start < STARTS; start++) {
    for (const [index, installation] of installations.entries()) {
      const server = await installation.start();
      times[index].push(server.startUpMs);
      await server.stop();
    }
  }
  return times.map(median);
}

export async function growth(bench) {
  const { samples, catchUpSeconds, events } = await pileUp(bench);
  printTable(
    ['Finished games', 'moves/s', 'MB'],
    samples.map((sample) => [String(sample.finishedGames), sample.movesPerSecond, sample.memoryMb]),
  );
  // In the first quarter the heap is still growing to its working size.
  const [, early, , late] = [0, 1, 2, 3].map((quarter) =>
    median(samples.slice((quarter * SAMPLES) / 4, ((quarter + 1) * SAMPLES) / 4).map(({ memoryMb }) => memoryMb)),
  );
  const rebuildSeconds = await secondsTaken(() => bench.installation.rebuild());
  const [emptyMs, fullMs] = await startUpMs([await bench.emptyInstallation(), bench.installation]);
  printTable(
    ['Events in the log', 'rebuild s', 'start-up ms', 'with an empty log'],
    [[events.toLocaleString('en'), rebuildSeconds, fullMs, emptyMs]],
  );
  const rebuildEventsPerSecond = events / rebuildSeconds;
  const targets = [
    under('Memory, last quarter ÷ second', late / early, FLAT),
    under('Projections catch up after it, s', catchUpSeconds, 2),
    atLeast('Rebuild, events/s', rebuildEventsPerSecond, 20_000),
    under('Start-up, full log ÷ empty', fullMs / emptyMs, FLAT),
  ];
  const figures = { samples, catchUpSeconds, events, rebuildEventsPerSecond, startUpMs: { emptyMs, fullMs } };
  return { figures: { growth: figures }, targets };
}
