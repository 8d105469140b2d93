import { writeFile } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Installation } from './bluffhouse.js';
import { crowd } from './crowd.js';
import { startPostgres } from './database.js';
import { growth } from './growth.js';
import { printTable } from './report.js';
import { CONTENDERS, throughput } from './throughput.js';

const PARTS = { throughput, growth, crowd };
const PEERS = Object.keys(CONTENDERS).filter((id) => id !== 'bluffhouse');

const USAGE = `Usage: npm run bench -- [options]
  --only A,B     The parts to run: ${Object.keys(PARTS).join(', ')}
  --peers A,B    The peers to run, or none: ${PEERS.join(', ')}
  --repeats N    Runs of each contender (3)
  --seconds N    The length of a run (10), after --warm-up N (5)
  --soak N       The seconds for which games pile up (120)
  --json FILE    Write every figure there
  --profile DIR  Write Bluffhouse's CPU profiles there, which slows it
With EVENTSTORE_URL, Bluffhouse keeps its events there. Give it an EventStoreDB that holds nothing of value.`;

function readOptions(args) {
  const defaults = {
    only: Object.keys(PARTS).join(),
    peers: PEERS.join(),
    repeats: '3',
    seconds: '10',
    'warm-up': '5',
    soak: '120',
    json: '',
    profile: '',
  };
  const strings = Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }]);
  const { values } = parseArgs({ args, options: { ...Object.fromEntries(strings), help: { type: 'boolean' } } });
  const refuse = (name, wanted) => {
    throw new Error(`--${name} takes ${wanted}, not "${values[name]}".`);
  };
  const count = (name) =>
    /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : refuse(name, 'a whole number, 1 or more');
  const choice = (name, known) => {
    const chosen = values[name].split(',');
    return chosen.every((each) => known.includes(each)) ? chosen : refuse(name, `some of ${known.join(', ')}`);
  };
  // npm runs a script in the project's folder, but a path means the folder that it was typed in.
  const path = (name) => values[name] && resolve(process.env.INIT_CWD ?? '', values[name]);
  return {
    help: values.help,
    parts: choice('only', Object.keys(PARTS)),
    contenders: ['bluffhouse', ...(values.peers === 'none' ? [] : choice('peers', PEERS))],
    repeats: count('repeats'),
    seconds: count('seconds'),
    warmUp: count('warm-up'),
    soak: count('soak'),
    json: path('json'),
    profile: path('profile'),
    eventStoreUrl: process.env.EVENTSTORE_URL,
  };
}

async function runParts(options, postgres) {
  const setUp = {
    store: options.eventStoreUrl ? 'EventStoreDB' : 'Postgres',
    node: process.versions.node,
    postgres: postgres.version,
    fsync: postgres.fsync,
    cores: availableParallelism(),
    cpu: cpus()[0].model,
  };
  console.log(
    Object.entries(setUp)
      .map((entry) => entry.join(' '))
      .join(', '),
  );
  // One installation serves every part, since an EventStoreDB cannot be emptied between them.
  const installation = new Installation(await postgres.freshDatabase(), options);
  const emptyInstallation = async () => new Installation(await postgres.freshDatabase(), {});
  const results = { setUp, targets: [] };
  for (const part of options.parts) {
    const { figures, targets } = await PARTS[part]({ options, postgres, installation, emptyInstallation });
    Object.assign(results, figures).targets.push(...targets);
    if (options.json) await writeFile(options.json, `${JSON.stringify(results, null, 2)}\n`);
  }
  printTable(
    ['Targets', 'measured', 'target', ''],
    results.targets.map(({ name, value, target, met }) => [name, value, target, met ? 'met' : 'MISSED']),
  );
  return results.targets.every(({ met }) => met);
}

/** Resolves with the exit code: 1 if a target was missed. */
export async function run(args) {
  let options;
  try {
    options = readOptions(args);
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    return 2;
  }
  if (options.help) return (console.log(USAGE), 0);
  const postgres = await startPostgres();
  const interrupted = new Promise((stop) => ['SIGINT', 'SIGTERM'].forEach((name) => process.on(name, () => stop(130))));
  try {
    return await Promise.race([runParts(options, postgres).then((allMet) => (allMet ? 0 : 1)), interrupted]);
  } finally {
    await postgres.stop();
  }
}
