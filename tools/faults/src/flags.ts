import { parseArgs } from 'node:util';

export const HELP = `Plays games across several servers while it breaks things, and then checks that nothing was lost.

Usage: npm run faults -- [flags]

  --faults N               How many faults to cause (30)
  --seed S                 Chooses the faults, the tables and the players' luck (1)
  --tables N               How many games are in play at once (6)
  --nodes N                How many servers, from 2 to 5; only the first two run projections (2)
  --only KIND,KIND         Cause only these kinds of fault
  --restart-store COMMAND  One more fault: a shell command that kills the EventStoreDB and starts it again
  --untimed                Report how long 503s took, but do not judge it: for a busy machine
  --json FILE              Write the results there too

With EVENTSTORE_URL, events go to that EventStoreDB, which must be empty. Postgres is always a temporary one.`;

export interface Flags {
  readonly faults: number;
  readonly seed: string;
  readonly tables: number;
  readonly nodes: number;
  readonly only: readonly string[] | undefined;
  readonly restartStore: string | undefined;
  readonly untimed: boolean;
  readonly json: string | undefined;
  readonly help: boolean;
  readonly eventStoreUrl: string | undefined;
}

export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({
    args,
    options: {
      faults: { type: 'string', default: '30' },
      seed: { type: 'string', default: '1' },
      tables: { type: 'string', default: '6' },
      nodes: { type: 'string', default: '2' },
      only: { type: 'string' },
      'restart-store': { type: 'string' },
      untimed: { type: 'boolean', default: false },
      json: { type: 'string' },
      help: { type: 'boolean', default: false },
    },
  });
  const count = (name: 'faults' | 'tables'): number => {
    if (!/^[1-9]\d{0,5}$/.test(values[name])) throw new Error(`--${name} must be a whole number from 1 to 999999.`);
    return Number(values[name]);
  };
  const { seed, untimed, json, help, 'restart-store': restartStore } = values;
  const eventStoreUrl = process.env.EVENTSTORE_URL || undefined;
  if (restartStore && !eventStoreUrl) throw new Error('--restart-store needs EVENTSTORE_URL.');
  if (!/^[2-5]$/.test(values.nodes)) throw new Error('--nodes must be a whole number from 2 to 5.');
  const only = values.only?.split(',');
  return {
    faults: count('faults'),
    seed,
    tables: count('tables'),
    nodes: Number(values.nodes),
    only,
    restartStore,
    untimed,
    json,
    help,
    eventStoreUrl,
  };
}
