import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { setUp } from '../setup/index.js';

const HELP = `Plays games across two servers while it breaks things, and then checks that nothing was lost.

Usage: npm run faults -- [flags]

  --faults N               How many faults to cause (30)
  --seed S                 Chooses the faults, the tables and the players' luck (1)
  --tables N               How many games are in play at once (6)
  --only KIND,KIND         Cause only these kinds of fault
  --restart-store COMMAND  One more fault: a shell command that kills the EventStoreDB and starts it again
  --untimed                Report how long 503s took, but do not judge it: for a busy machine
  --json FILE              Write the results there too

With EVENTSTORE_URL, events go to that EventStoreDB, which must be empty. Postgres is always a temporary one.`;

function readFlags() {
  const text = (fallback) => ({ type: 'string', default: fallback });
  const { values } = parseArgs({
    options: {
      ...{ faults: text('30'), seed: text('1'), tables: text('6'), only: text(), json: text() },
      ...{ 'restart-store': text(), untimed: { type: 'boolean' }, help: { type: 'boolean' } },
    },
  });
  const count = (name) => {
    if (!/^[1-9]\d{0,5}$/.test(values[name])) throw new Error(`--${name} must be a whole number from 1 to 999999.`);
    return Number(values[name]);
  };
  const eventStoreUrl = process.env.EVENTSTORE_URL || undefined;
  const restartStore = values['restart-store'];
  if (restartStore && !eventStoreUrl) throw new Error('--restart-store needs EVENTSTORE_URL.');
  const only = values.only?.split(',');
  return { ...values, faults: count('faults'), tables: count('tables'), only, restartStore, eventStoreUrl };
}

try {
  const flags = readFlags();
  if (flags.help) {
    console.log(HELP);
    process.exit(0);
  }
  await setUp('server');
  // Loaded only now, since they import what was just compiled.
  const { runFaults } = await import('./run.js');
  const { printReport } = await import('./report.js');
  const results = await runFaults(flags);
  printReport(results);
  if (flags.json) await writeFile(flags.json, `${JSON.stringify(results, null, 2)}\n`);
  process.exit(results.passed ? 0 : 1);
} catch (error) {
  console.error(error.message);
  process.exit(2);
}
