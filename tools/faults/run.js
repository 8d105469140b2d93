import { setTimeout as sleep } from 'node:timers/promises';
import { Balancer } from './balancer.js';
import { Chance } from './chance.js';
import { judge } from './checks.js';
import { gatherStored } from './evidence.js';
import { planFaults } from './faults.js';
import { keepPlaying } from './games.js';
import { summarise } from './report.js';
import { Rig } from './rig.js';
import { Sentry } from './sentry.js';

/** How long the games in play get to finish after the last fault. */
const FINISH_MS = 180_000;

async function causeFaults(plan, { rig, sentry, chance, ledger }) {
  const faults = [];
  for (const { kind, cause } of plan) {
    // A fault should land on commands in flight, so play must have picked up since the last one.
    const played = ledger.commands.length;
    for (let waits = 0; waits < 40 && ledger.commands.length < played + 5; waits++) await sleep(50);
    await sleep(chance.between(0, 300));
    await cause({ rig, sentry, chance, node: chance.pick(rig.nodes) });
    const recoveryMs = await sentry.observeRecovery(rig.nodes);
    faults.push({ kind, recoveryMs });
    const outcome = recoveryMs === null ? 'no recovery' : `recovered in ${recoveryMs} ms`;
    console.log(`${faults.length}/${plan.length} ${kind}: ${outcome}; ${ledger.commands.length} commands so far`);
    if (recoveryMs === null) break;
  }
  return faults;
}

export async function runFaults(flags) {
  const startedAt = performance.now();
  const chance = new Chance(flags.seed);
  const plan = planFaults(flags, chance.fork('plan'));
  const rig = new Rig(flags.eventStoreUrl);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => rig.close().finally(() => process.exit(130)));
  try {
    await rig.start();
    const balancer = new Balancer(rig, chance.fork('balancer'));
    const sentry = new Sentry(balancer);
    await sentry.start();
    const ledger = { games: [], commands: [], sightings: [] };
    const finishPlay = keepPlaying({ balancer, ledger, chance }, flags.tables);
    const faults = await causeFaults(plan, { rig, sentry, ledger, chance: chance.fork('faults') });
    await finishPlay(FINISH_MS);
    // Were the log's format to change, every error in it would otherwise go unseen.
    if (sentry.outages.length > 0 && !rig.nodes.some((node) => node.hasLoggedOutage)) {
      rig.mishaps.push('No outage was found among the errors that the nodes logged');
    }
    const evidence = { ...ledger, ...(await gatherStored(rig)), faults, outages: sentry.outages, mishaps: rig.mishaps };
    const checks = judge(evidence, flags);
    return {
      passed: checks.every(({ passed }) => passed),
      seed: flags.seed,
      store: flags.eventStoreUrl ? 'EventStoreDB' : 'Postgres',
      seconds: Math.round((performance.now() - startedAt) / 1000),
      retries: balancer.retries,
      ...summarise(evidence),
      checks,
    };
  } finally {
    await rig.close();
  }
}
