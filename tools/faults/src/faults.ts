import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { canProxy } from '@bluffhouse/test-support';
import type { Chance } from './chance.js';
import type { Flags } from './flags.js';
import type { Link, Node } from './node.js';
import type { Probe } from './probe.js';
import type { Rig } from './rig.js';

interface Target {
  readonly rig: Rig;
  /** The one to break, for a fault that breaks only one. */
  readonly node: Node;
  readonly probe: Probe;
  readonly chance: Chance;
}

interface Fault {
  readonly share: number;
  readonly cause: (target: Target) => Promise<void> | void;
}

export interface PlannedFault extends Fault {
  readonly kind: string;
}

async function restart(nodes: readonly Node[], signal: NodeJS.Signals): Promise<void> {
  await Promise.all(nodes.map((node) => node.stop(signal)));
  await Promise.all(nodes.map((node) => node.start()));
}

const briefly = (chance: Chance): Promise<void> => sleep(chance.between(200, 700));

/** Holds a link down until its node has owned up to the outage. */
async function outage({ rig, node, probe }: Target, link: Link, how: 'refuse' | 'goSilent'): Promise<void> {
  node.proxyTo(link)[how]();
  await probe.observeOutage(node, { isStoreAway: link === 'store' || !rig.eventStoreUrl });
  node.proxyTo(link).heal();
}

const linkFaults = (link: Link): Record<string, Fault> => ({
  [`${link}-cut`]: { share: 8, cause: ({ node }) => node.proxyTo(link).cut() },
  [`${link}-answers-lost`]: {
    share: 8,
    async cause({ node, chance }) {
      node.proxyTo(link).loseAnswers();
      await briefly(chance);
      node.proxyTo(link).cut();
    },
  },
  // The stalled connections never come back: the node must notice, and open others.
  [`${link}-stalled`]: { share: 1, cause: ({ node }) => node.proxyTo(link).stall() },
  [`${link}-refused`]: { share: link === 'database' ? 4 : 1, cause: (target) => outage(target, link, 'refuse') },
  [`${link}-silent`]: { share: 1, cause: (target) => outage(target, link, 'goSilent') },
});

/** The slower a fault is, the smaller its share. */
const ALWAYS: Record<string, Fault> = {
  sigkill: { share: 3, cause: ({ node }) => restart([node], 'SIGKILL') },
  sigterm: { share: 1, cause: ({ node }) => restart([node], 'SIGTERM') },
  'sigkill-both': { share: 1, cause: ({ rig }) => restart(rig.nodes, 'SIGKILL') },
  freeze: {
    share: 1,
    async cause({ node, chance }) {
      const thaw = node.freeze();
      await sleep(chance.pick([500, 1000, 2000, 7000]));
      thaw();
    },
  },
  'postgres-fast': { share: 4, cause: ({ rig }) => rig.restartPostgres('SIGINT') },
  'postgres-immediate': { share: 4, cause: ({ rig }) => rig.restartPostgres('SIGQUIT') },
  ...linkFaults('database'),
};

const storeRestart = (command: string): Fault => ({
  share: 1,
  async cause() {
    // EventStoreDB takes every EVENTSTORE_ variable for an option, and refuses to start with an unknown one.
    const env = { ...process.env, EVENTSTORE_URL: undefined };
    const [code] = (await once(spawn(command, { shell: true, env, stdio: 'ignore' }), 'exit')) as [number | null];
    if (code !== 0) throw new Error(`The command of --restart-store ended with ${code}.`);
  },
});

/** The run's faults, in order: every kind once, and then shuffled decks in which each kind has its share. */
export function planFaults({ faults, only, eventStoreUrl, restartStore }: Flags, chance: Chance): PlannedFault[] {
  const known: Record<string, Fault> = {
    ...ALWAYS,
    // A cluster tells its clients where to connect, so no proxy can stand between them.
    ...(eventStoreUrl && canProxy(eventStoreUrl) && linkFaults('store')),
    ...(restartStore && { 'store-restart': storeRestart(restartStore) }),
  };
  const kinds = (only ?? Object.keys(known)).map((kind) => {
    const fault = Object.hasOwn(known, kind) && known[kind];
    if (!fault) throw new Error(`--only takes ${Object.keys(known).join(', ')}; not "${kind}".`);
    return { kind, ...fault };
  });
  const deck = kinds.flatMap((fault) => Array<PlannedFault>(fault.share).fill(fault));
  const plan = chance.shuffle(kinds);
  while (plan.length < faults) plan.push(...chance.shuffle(deck));
  return plan.slice(0, faults);
}
