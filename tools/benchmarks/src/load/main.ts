import { writeFile } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { bluffhouseOn } from './bluffhouse.js';
import { burdens } from './burdens/burdens.js';
import { crowd } from './crowd.js';
import { type SharedPostgres, startPostgres } from './database.js';
import { growth } from './growth.js';
import { nodes } from './nodes.js';
import { type Options, type PartName, readOptions, USAGE } from './options.js';
import type { Bench, Findings } from './part.js';
import { printTable, type Target } from './report.js';
import { throughput } from './throughput.js';

const PARTS: Record<PartName, (bench: Bench) => Promise<Findings>> = { throughput, growth, crowd, burdens, nodes };

async function runParts(options: Options, postgres: SharedPostgres): Promise<boolean> {
  const setUp = {
    store: options.eventStoreUrl ? 'EventStoreDB' : 'Postgres',
    node: process.versions.node,
    postgres: postgres.version,
    fsync: postgres.fsync,
    cores: availableParallelism(),
    cpu: cpus()[0]?.model,
  };
  console.log(
    Object.entries(setUp)
      .map((entry) => entry.join(' '))
      .join(', '),
  );
  // One installation serves every part, since an EventStoreDB cannot be emptied between them.
  const bluffhouse = bluffhouseOn(await postgres.freshDatabase(), options);
  const results = { setUp, targets: new Array<Target>() };
  for (const part of options.parts) {
    const { figures, targets } = await PARTS[part]({ options, postgres, bluffhouse });
    Object.assign(results, figures).targets.push(...targets);
    if (options.json) await writeFile(options.json, `${JSON.stringify(results, null, 2)}\n`);
  }
  printTable(
    ['Targets', 'measured', 'target', ''],
    results.targets.map(({ name, value, target, met }) => [name, value, target, met ? 'met' : 'MISSED']),
  );
  return results.targets.every(({ met }) => met);
}

export async function main(args: string[]): Promise<number> {
  let options: Options;
  try {
    options = readOptions(args);
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return 2;
  }
  if (options.help) return (console.log(USAGE), 0);
  const postgres = await startPostgres();
  const interrupted = new Promise<number>((stop) =>
    ['SIGINT', 'SIGTERM'].forEach((name) => process.on(name, () => stop(130))),
  );
  try {
    return await Promise.race([runParts(options, postgres).then((allMet) => (allMet ? 0 : 1)), interrupted]);
  } finally {
    await postgres.stop();
  }
}
