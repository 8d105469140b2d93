import type { Metric } from 'prom-client';

const BOUNDS_MS = [1, 2.5, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, Infinity];

type Labels = Readonly<Record<string, string | number>>;

/** Counts and times one kind of work in plain numbers: prom-client checks and hashes the labels on every call. */
export class Tally<Outcome extends string | number> {
  readonly counts = new Map<Outcome, number>();
  readonly buckets = new Float64Array(BOUNDS_MS.length);
  totalMs = 0;

  constructor(readonly labels: Labels) {}

  record(outcome: Outcome, ms: number): void {
    this.counts.set(outcome, (this.counts.get(outcome) ?? 0) + 1);
    let bucket = 0;
    while (ms > (BOUNDS_MS[bucket] as number)) bucket++;
    (this.buckets[bucket] as number)++;
    this.totalMs += ms;
  }
}

type Tallies = () => Iterable<Tally<string | number>>;

interface Sample {
  readonly metricName?: string;
  readonly labels: Labels;
  readonly value: number;
}

/** A registry asks no more of a metric than this. prom-client's own histogram cannot be given finished buckets. */
function metricOf(name: string, help: string, type: string, samples: () => Sample[]): Metric {
  return { name, get: () => ({ name, help, type, values: samples() }) } as unknown as Metric;
}

export const counterOf = (name: string, help: string, outcomeLabel: string, tallies: Tallies): Metric =>
  metricOf(name, help, 'counter', () =>
    [...tallies()].flatMap(({ labels, counts }) =>
      [...counts].map(([outcome, value]) => ({ labels: { ...labels, [outcomeLabel]: outcome }, value })),
    ),
  );

export const histogramOf = (name: string, help: string, tallies: Tallies): Metric =>
  metricOf(name, help, 'histogram', () =>
    [...tallies()].flatMap(({ labels, buckets, totalMs }) => {
      let count = 0;
      const upTo = BOUNDS_MS.map((ms, bucket) => ({
        metricName: `${name}_bucket`,
        labels: { ...labels, le: ms === Infinity ? '+Inf' : ms / 1000 },
        value: (count += buckets[bucket] ?? 0),
      }));
      return [
        ...upTo,
        { metricName: `${name}_sum`, labels, value: totalMs / 1000 },
        { metricName: `${name}_count`, labels, value: count },
      ];
    }),
  );
