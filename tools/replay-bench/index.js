import { cpus, loadavg } from 'node:os';
import { setUp } from '../setup/index.js';

await setUp('all');
// Loaded only now, since they import what was just compiled.
const { withServer } = await import('./server.js');
const { measureReplay } = await import('./replay.js');
const { measureSearch } = await import('./search.js');

const rows = await withServer(async (server) => [...(await measureReplay(server)), ...(await measureSearch(server))]);

const results = rows.map(({ what, times, targetMs }) => {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((ms) => Number(ms.toFixed(1)));
  return [
    what,
    { runs: times.length, 'median ms': median, 'worst ms': worst, 'target ms': targetMs, met: median < targetMs },
  ];
});
console.table(Object.fromEntries(results));
console.log(`${cpus().length} cores of ${cpus()[0].model}, at a load average of ${loadavg()[0].toFixed(1)}.`);
process.exit(results.every(([, { met }]) => met) ? 0 : 1);
