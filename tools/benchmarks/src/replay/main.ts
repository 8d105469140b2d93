// How long a moderator waits: to open, scrub and audit a long game, and to search many.
import { cpus, loadavg } from 'node:os';
import { percentile } from '@bluffhouse/test-support';
import { measureReplay } from './replay.js';
import { measureSearch } from './search.js';
import { withServer } from './server.js';

export async function main(): Promise<number> {
  const rows = await withServer(async (site) => [...(await measureReplay(site)), ...(await measureSearch(site))]);
  const results = rows.map(({ what, times, targetMs }) => {
    const at = (share: number): number => Number(percentile(times, share).toFixed(1));
    const [median, worst] = [at(0.5), at(1)];
    return [
      what,
      { runs: times.length, 'median ms': median, 'worst ms': worst, 'target ms': targetMs, met: median < targetMs },
    ] as const;
  });
  console.table(Object.fromEntries(results));
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, at a load average of ${loadavg()[0]?.toFixed(1)}.`);
  return results.every(([, { met }]) => met) ? 0 : 1;
}
