import { setTimeout as sleep } from 'node:timers/promises';
import { projectionStatusSchema, type ProjectionStatus } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { ListProjections } from '../admin/list-projections.js';
import { Sessions } from '../http/auth/sessions.js';
import { countFailingWebhooks } from '../integrations/webhooks/webhook-queries.js';
import { SocketLimits } from '../limits/socket-limits.js';
import { Disk } from '../platform/disk.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Traffic } from '../platform/traffic.js';
import { Tables } from '../tables/tables.js';
import { StaffQueues } from './staff-queues.js';

/** Metrics matter most during an outage, so storage is not waited for any longer. */
const PATIENCE_MS = 1000;

let ofProcess: Registry | undefined;

/** Once for the process, since what watches the event loop and the collector cannot be stopped. */
function processMetrics(): Registry {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  return ofProcess;
}

type Reading = readonly [value: number, labels?: Record<string, string>];

/** The figures that come from storage, and so are the same on every node. */
interface Stored {
  readonly projections?: readonly ProjectionStatus[];
  readonly failingWebhooks?: number;
}

/** Reads this node's figures, in Prometheus's text format. */
@Injectable()
export class Scrape {
  private readonly ofProcess = processMetrics();
  private asking: Promise<Stored> | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly traffic: Traffic,
    private readonly disk: Disk,
    private readonly sessions: Sessions,
    private readonly sockets: SocketLimits,
    private readonly tables: Tables,
    private readonly queues: StaffQueues,
  ) {}

  async read(): Promise<string> {
    const measuring = Promise.race([this.queues.measure(), sleep(PATIENCE_MS, [], { ref: false })]);
    const tooLate = sleep<Stored>(PATIENCE_MS, {}, { ref: false });
    const stored = this.resources.health.isUp ? await Promise.race([this.stored(), tooLate]) : {};
    const { projections = [], failingWebhooks } = stored;

    const registry = Registry.merge([this.ofProcess]);
    for (const metric of this.traffic.metrics()) registry.registerMetric(metric);
    const gauge = (name: string, help: string, readings: readonly Reading[]): void => {
      if (readings.length === 0) return;
      const labelNames = Object.keys(readings[0]?.[1] ?? {});
      const metric = new Gauge({ name: `bluffhouse_${name}`, help, labelNames, registers: [registry] });
      for (const [value, labels = {}] of readings) metric.set(labels, value);
    };
    const { freeBytes, isFull } = this.disk;
    gauge('sockets_open', 'Signed-in WebSockets on this node.', [[this.sockets.count]]);
    gauge('players_online', 'Players with a WebSocket on this node.', [[this.sessions.online().length]]);
    gauge('tables_in_memory', "Games in this node's cache.", [[this.tables.inMemory().length]]);
    gauge('storage_up', '1 while storage answers and has room.', [[this.resources.health.isUp ? 1 : 0]]);
    gauge('disk_full', '1 while commands are refused for lack of space.', [[isFull ? 1 : 0]]);
    gauge('disk_free_bytes', "Room on the embedded Postgres's disk.", freeBytes === undefined ? [] : [[freeBytes]]);
    gauge(
      'webhooks_failing',
      'Webhooks whose last attempt failed.',
      failingWebhooks === undefined ? [] : [[failingWebhooks]],
    );
    gauge(
      'projection_lag_seconds',
      'The age of the oldest event that is not in the read model.',
      projections.map(({ name, lag }) => [lag.ms / 1000, { projection: name }]),
    );
    gauge(
      'projection_lag_events',
      'At least this many events are not in the read model.',
      projections.map(({ name, lag }) => [lag.events, { projection: name }]),
    );
    gauge(
      'projection_state',
      '1 for the state that the projection is in.',
      projections.flatMap(({ name, state: current }) =>
        projectionStatusSchema.shape.state.options.map((state): Reading => [
          state === current ? 1 : 0,
          { projection: name, state },
        ]),
      ),
    );
    const queues = await measuring;
    for (const { queue, waiting } of queues)
      gauge(`${queue}_waiting`, `The ${queue} that wait for staff.`, [[waiting]]);
    gauge(
      'longest_wait_seconds',
      'How long the oldest in a queue has waited for staff.',
      queues.map(({ queue, since }) => [since ? Math.max(0, Date.now() - since.getTime()) / 1000 : 0, { queue }]),
    );
    return registry.metrics();
  }

  /** One question at a time, so that scrapes do not pile up behind a stalled database. */
  private stored(): Promise<Stored> {
    const { database, logger } = this.resources;
    this.asking ??= Promise.all([this.queries.execute(new ListProjections()), countFailingWebhooks(database)])
      .then(
        ([{ projections }, failingWebhooks]) => ({ projections, failingWebhooks }),
        (error: unknown) => {
          logFailure(logger, 'The stored figures could not be measured', error);
          return {};
        },
      )
      .finally(() => (this.asking = undefined));
    return this.asking;
  }
}
