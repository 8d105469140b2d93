import { cpus, loadavg } from 'node:os';
import type { RecordedEvent } from '@bluffhouse/engine';
import { percentile } from '@bluffhouse/test-support';
import type { Verdict } from './checks.js';
import type { Evidence } from './evidence.js';

const SHOWN_FAILURES = 10;

interface Spread {
  readonly count: number;
  readonly medianMs: number | null;
  readonly worstMs: number | null;
}

interface Summary {
  readonly counts: Record<string, number>;
  /** By kind of fault. */
  readonly recovery: Record<string, Spread>;
  readonly outages: Record<string, Spread>;
  readonly machine: string;
}

export interface Results extends Summary {
  readonly passed: boolean;
  readonly seed: string;
  readonly store: string;
  readonly seconds: number;
  readonly retries: number;
  readonly checks: readonly Verdict[];
}

function spread(times: readonly (number | null)[]): Spread {
  const known = times.filter((ms) => ms !== null);
  const at = (share: number): number | null => (known.length > 0 ? percentile(known, share) : null);
  return { count: times.length, medianMs: at(0.5), worstMs: at(1) };
}

export function summarise({
  faults,
  outages,
  games,
  tournaments,
  commands,
  sightings,
  log,
  rebuilt,
  told,
}: Evidence): Summary {
  const events = [...log.values()].flat();
  const countOf = (test: (event: RecordedEvent) => boolean): number => events.filter(test).length;
  const kinds = [...new Set(faults.map(({ kind }) => kind))].sort();
  const recoveryFrom = (kind: string): Spread =>
    spread(faults.filter((each) => each.kind === kind).map((each) => each.recoveryMs));
  const refusals = (stage: 'first' | 'known'): Spread =>
    spread(outages.flatMap((outage) => outage[stage].map(({ ms }) => ms)));
  return {
    counts: {
      faults: faults.length,
      games: games.length,
      tournaments: tournaments.length,
      acknowledged: commands.filter(({ acknowledged }) => acknowledged).length,
      refused: commands.filter(({ acknowledged }) => !acknowledged).length,
      events: events.length,
      eventsByBots: countOf(({ metadata }) => metadata.actor.kind === 'bot'),
      clocksExpired: countOf(({ type }) => type === 'ClockExpired'),
      clocksExtended: countOf(({ type }) => type === 'ClockExtended'),
      viewsSeen: sightings.length,
      rowsRebuilt: rebuilt.length,
      feedItems: told.feed.length,
      webhookMessages: told.delivered.length,
    },
    recovery: Object.fromEntries(kinds.map((kind) => [kind, recoveryFrom(kind)])),
    outages: {
      first503: refusals('first'),
      readinessFails: spread(outages.map(({ unreadyMs }) => unreadyMs)),
      known503: refusals('known'),
    },
    machine: `${cpus().length} cores of ${cpus()[0]?.model}, at a load average of ${loadavg()[1]?.toFixed(1)}`,
  };
}

export function printReport({
  seed,
  store,
  seconds,
  retries,
  counts,
  recovery,
  outages,
  machine,
  checks,
}: Results): void {
  console.log(`\nSeed ${seed} on ${store}: ${seconds} s on ${machine}.`);
  console.table({ ...counts, retries });
  console.log('From the end of a fault until all nodes take commands:');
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
