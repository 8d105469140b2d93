import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { canProxy } from '@bluffhouse/test-support';

async function restart(nodes, signal) {
  await Promise.all(nodes.map((node) => node.stop(signal)));
  await Promise.all(nodes.map((node) => node.start()));
}

const briefly = (chance) => sleep(chance.between(200, 700));

/** Holds a link down until its node has owned up to the outage. */
async function outage({ rig, node, sentry }, link, how) {
  node.links[link][how]();
  await sentry.observeOutage(node, { isStoreAway: link === 'store' || !rig.eventStoreUrl });
  node.links[link].heal();
}

const linkFaults = (link) => ({
  [`${link}-cut`]: { share: 8, cause: ({ node }) => node.links[link].cut() },
  [`${link}-answers-lost`]: {
    share: 8,
    async cause({ node, chance }) {
      node.links[link].loseAnswers();
      await briefly(chance);
      node.links[link].cut();
    },
  },
  // The stalled connections never come back: the node must notice, and open others.
  [`${link}-stalled`]: { share: 1, cause: ({ node }) => node.links[link].stall() },
  [`${link}-refused`]: { share: link === 'database' ? 4 : 1, cause: (scene) => outage(scene, link, 'refuse') },
  [`${link}-silent`]: { share: 1, cause: (scene) => outage(scene, link, 'goSilent') },
});

/** The slower a fault is, the smaller its share. */
const ALWAYS = {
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

const storeRestart = (command) => ({
  share: 1,
  async cause() {
    // EventStoreDB takes every EVENTSTORE_ variable for an option, and refuses to start with an unknown one.
    const env = { ...process.env, EVENTSTORE_URL: undefined };
    const [code] = await once(spawn(command, { shell: true, env, stdio: 'ignore' }), 'exit');
    if (code !== 0) throw new Error(`The command of --restart-store ended with ${code}.`);
  },
});

/** The run's faults, in order: every kind once, and then shuffled decks in which each kind has its share. */
export function planFaults({ faults, only, eventStoreUrl, restartStore }, chance) {
  const known = {
    ...ALWAYS,
    // A cluster tells its clients where to connect, so no proxy can stand between them.
    ...(eventStoreUrl && canProxy(eventStoreUrl) && linkFaults('store')),
    ...(restartStore && { 'store-restart': storeRestart(restartStore) }),
  };
  const unknown = only?.find((kind) => !Object.hasOwn(known, kind));
  if (unknown !== undefined) throw new Error(`--only takes ${Object.keys(known).join(', ')}; not "${unknown}".`);
  const kinds = only ?? Object.keys(known);
  const plan = chance.shuffle(kinds);
  while (plan.length < faults)
    plan.push(...chance.shuffle(kinds.flatMap((kind) => Array(known[kind].share).fill(kind))));
  return plan.slice(0, faults).map((kind) => ({ kind, cause: known[kind].cause }));
}
