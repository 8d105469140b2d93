import { setTimeout as sleep } from 'node:timers/promises';
import { Cleanup } from '@bluffhouse/test-support';
import { Balancer } from './balancer.js';
import { Chance } from './chance.js';
import { judge } from './checks.js';
import { type CausedFault, gatherStored } from './evidence.js';
import { type PlannedFault, planFaults } from './faults.js';
import type { Flags } from './flags.js';
import { Follower } from './follower.js';
import { keepPlaying } from './games.js';
import type { Ledger } from './ledger.js';
import { Probe } from './probe.js';
import { type Results, summarise } from './report.js';
import { Rig } from './rig.js';
import { comesTrue } from './waiting.js';

/** How long the games in play get to finish after the last fault. */
const FINISH_MS = 180_000;

async function causeFaults(
  plan: readonly PlannedFault[],
  { rig, probe, chance, ledger }: { rig: Rig; probe: Probe; chance: Chance; ledger: Ledger },
): Promise<CausedFault[]> {
  const faults: CausedFault[] = [];
  for (const { kind, cause } of plan) {
    // A fault should land on commands in flight, so play must have picked up since the last one.
    const played = ledger.commands.length;
    await comesTrue(() => ledger.commands.length >= played + 5, 2000);
    await sleep(chance.between(0, 300));
    await cause({ rig, probe, chance, node: chance.pick(rig.nodes) });
    const recoveryMs = await probe.observeRecovery(rig.nodes);
    faults.push({ kind, recoveryMs });
    const outcome = recoveryMs === null ? 'no recovery' : `recovered in ${recoveryMs} ms`;
    console.log(`${faults.length}/${plan.length} ${kind}: ${outcome}; ${ledger.commands.length} commands so far`);
    if (recoveryMs === null) break;
  }
  return faults;
}

export async function runFaults(flags: Flags): Promise<Results> {
  const startedAt = performance.now();
  const chance = new Chance(flags.seed);
  const plan = planFaults(flags, chance.fork('plan'));
  const cleanup = new Cleanup();
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void cleanup.run().finally(() => process.exit(130)));
  try {
    const rig = await Rig.start(flags, cleanup);
    const balancer = new Balancer(rig, chance.fork('balancer'));
    const probe = new Probe(balancer);
    await probe.start();
    const follower = await Follower.start(balancer, cleanup);
    const ledger: Ledger = { games: [], tournaments: [], commands: [], sightings: [] };
    const finishPlay = keepPlaying({ balancer, ledger, chance }, flags.tables);
    const faults = await causeFaults(plan, { rig, probe, ledger, chance: chance.fork('faults') });
    await finishPlay(FINISH_MS);
    const told = await follower.finish();
    // Were the log's format to change, every error in it would otherwise go unseen.
    if (probe.outages.length > 0 && !rig.nodes.some((node) => node.hasLoggedOutage)) {
      rig.mishaps.push('No outage was found among the errors that the nodes logged');
    }
    const evidence = {
      ...ledger,
      ...(await gatherStored(rig)),
      told,
      faults,
      outages: probe.outages,
      mishaps: rig.mishaps,
    };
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
    await cleanup.run();
  }
}
