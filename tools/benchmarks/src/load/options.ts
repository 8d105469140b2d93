import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const PARTS = ['throughput', 'growth', 'crowd', 'burdens', 'nodes'] as const;
export type PartName = (typeof PARTS)[number];

const PEERS = ['boardgameioMemory', 'boardgameioPostgres', 'colyseus', 'floor'] as const;
export type ContenderId = 'bluffhouse' | (typeof PEERS)[number];

export const USAGE = `Usage: npm run bench -- [options]
  --only A,B     The parts to run: ${PARTS.join(', ')}
  --peers A,B    The peers to run, or none: ${PEERS.join(', ')}
  --repeats N    Runs of each contender (3)
  --seconds N    The length of a run (10), after --warm-up N (5)
  --soak N       The seconds for which games pile up (120)
  --json FILE    Write every figure there
  --profile DIR  Write Bluffhouse's CPU profiles there, which slows it
With EVENTSTORE_URL, Bluffhouse keeps its events there. Give it an EventStoreDB that holds nothing of value.`;

export interface Options {
  readonly help: boolean;
  readonly parts: readonly PartName[];
  readonly contenders: readonly ContenderId[];
  readonly repeats: number;
  readonly seconds: number;
  readonly warmUp: number;
  readonly soak: number;
  readonly json: string | undefined;
  readonly profile: string | undefined;
  readonly eventStoreUrl: string | undefined;
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      only: { type: 'string', default: PARTS.join() },
      peers: { type: 'string', default: PEERS.join() },
      repeats: { type: 'string', default: '3' },
      seconds: { type: 'string', default: '10' },
      'warm-up': { type: 'string', default: '5' },
      soak: { type: 'string', default: '120' },
      json: { type: 'string' },
      profile: { type: 'string' },
      help: { type: 'boolean', default: false },
    },
  });
  const refuse = (name: keyof typeof values, wanted: string): never => {
    throw new Error(`--${name} takes ${wanted}, not "${values[name]}".`);
  };
  const count = (name: 'repeats' | 'seconds' | 'warm-up' | 'soak'): number =>
    /^[1-9]\d*$/.test(values[name]) ? Number(values[name]) : refuse(name, 'a whole number, 1 or more');
  const choice = <T extends string>(name: 'only' | 'peers', known: readonly T[]): T[] =>
    values[name]
      .split(',')
      .map((chosen) => known.find((each) => each === chosen) ?? refuse(name, `some of ${known.join(', ')}`));
  // npm runs a script in the project's folder, but a path means the folder that it was typed in.
  const path = (name: 'json' | 'profile'): string | undefined =>
    values[name] && resolve(process.env.INIT_CWD ?? '', values[name]);
  return {
    help: values.help,
    parts: choice('only', PARTS),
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
