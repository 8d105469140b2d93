// How long the pages of statistics, history, search and fair play take, on a site and on one with ten times the games.
import { availableParallelism, loadavg } from 'node:os';
import { Cleanup, percentile, startTemporaryPostgres, timed } from '@bluffhouse/test-support';
import { call } from '../shared/http.js';
import { openSite, type Site } from './site.js';

const SIZES = [10_000, 100_000] as const;
const WARM_UP = 5;
const SAMPLES = 60;
const TARGET_MS = 50;
const TARGET_GROWTH = 2;

type Pair<T> = [small: T, large: T];

async function timeOf({ port, requests }: Site, index: number): Promise<number> {
  const request = requests[index];
  if (!request) throw new Error(`A site has no request ${index}.`);
  const [, caller, path] = request;
  return (await timed(() => call(port, path, caller))).ms;
}

/** The sites take turns, so that whatever else the machine is doing slows both alike. */
async function timesOf([small, large]: Pair<Site>, index: number): Promise<Pair<number[]>> {
  const times: Pair<number[]> = [[], []];
  for (let sample = -WARM_UP; sample < SAMPLES; sample++) {
    times[0].push(await timeOf(small, index));
    times[1].push(await timeOf(large, index));
  }
  return [times[0].slice(WARM_UP), times[1].slice(WARM_UP)];
}

const printRow = (name: string, ...cells: string[]): void =>
  console.log(name.padEnd(36) + cells.map((cell) => cell.padStart(10)).join(''));

async function measure(sites: Pair<Site>): Promise<boolean> {
  let allMet = true;
  console.log(
    `\np95 in ms of ${SAMPLES} requests. Target: under ${TARGET_MS}, and at most ${TARGET_GROWTH} times slower.`,
  );
  printRow('', ...SIZES.map((games) => games.toLocaleString('en')), 'growth', 'medians');
  for (const [index, [name]] of sites[0].requests.entries()) {
    const times = await timesOf(sites, index);
    const [small, large] = [percentile(times[0], 0.95), percentile(times[1], 0.95)];
    const medians = times.map((each) => percentile(each, 0.5).toFixed(0)).join(' / ');
    const isMet = large < TARGET_MS && large <= TARGET_GROWTH * small;
    printRow(
      name,
      small.toFixed(1),
      large.toFixed(1),
      `${(large / small).toFixed(2)}x`,
      medians,
      isMet ? '' : 'MISSED',
    );
    allMet &&= isMet;
  }
  console.log(`\nLoad average ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores.`);
  return allMet;
}

export async function main(): Promise<number> {
  const cleanup = new Cleanup();
  try {
    const database = await startTemporaryPostgres();
    cleanup.add(() => database.stop());
    const open = (games: number): Promise<Site> => openSite(database.url, games, cleanup);
    return (await measure([await open(SIZES[0]), await open(SIZES[1])])) ? 0 : 1;
  } finally {
    await cleanup.run();
  }
}
