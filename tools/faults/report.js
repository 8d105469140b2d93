import { cpus, loadavg } from 'node:os';

const SHOWN_FAILURES = 10;

function spread(times) {
  const sorted = times.filter((ms) => ms !== null).sort((a, b) => a - b);
  return { count: times.length, medianMs: sorted[sorted.length >> 1] ?? null, worstMs: sorted.at(-1) ?? null };
}

export function summarise({ faults, outages, games, commands, sightings, log, rebuilt }) {
  const events = [...log.values()].flat();
  const countOf = (test) => events.filter(test).length;
  const kinds = [...new Set(faults.map(({ kind }) => kind))].sort();
  const recoveryFrom = (kind) => spread(faults.filter((each) => each.kind === kind).map((each) => each.recoveryMs));
  const refusals = (stage) => spread(outages.flatMap((outage) => outage[stage].map(({ ms }) => ms)));
  return {
    counts: {
      faults: faults.length,
      games: games.length,
      acknowledged: commands.filter(({ acknowledged }) => acknowledged).length,
      refused: commands.filter(({ acknowledged }) => !acknowledged).length,
      events: events.length,
      eventsByBots: countOf(({ metadata }) => metadata.actor.kind === 'bot'),
      clocksExpired: countOf(({ type }) => type === 'ClockExpired'),
      clocksExtended: countOf(({ type }) => type === 'ClockExtended'),
      viewsSeen: sightings.length,
      rowsRebuilt: rebuilt.length,
    },
    recovery: Object.fromEntries(kinds.map((kind) => [kind, recoveryFrom(kind)])),
    outages: {
      first503: refusals('first'),
      readinessFails: spread(outages.map(({ unreadyMs }) => unreadyMs)),
      known503: refusals('known'),
    },
    machine: `${cpus().length} cores of ${cpus()[0].model}, at a load average of ${loadavg()[1].toFixed(1)}`,
  };
}

export function printReport({ seed, store, seconds, retries, counts, recovery, outages, machine, checks }) {
  console.log(`\nSeed ${seed} on ${store}: ${seconds} s on ${machine}.`);
  console.table({ ...counts, retries });
  console.log('From the end of a fault until both nodes take commands:');
  console.table(recovery);
  console.log('While a node has no storage:');
  console.table(outages);
  for (const { name, passed, canFail, failures } of checks) {
    console.log(
      `${passed ? 'ok    ' : 'FAILED'} ${name}${canFail ? '' : ' (it missed damage that was done on purpose)'}`,
    );
    for (const failure of failures.slice(0, SHOWN_FAILURES)) console.log(`         ${failure}`);
    if (failures.length > SHOWN_FAILURES) console.log(`         and ${failures.length - SHOWN_FAILURES} more`);
  }
}
