import type { SiteNotice } from '@bluffhouse/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { Sessions } from '../http/auth/sessions.js';
import { Alarms } from '../platform/alarms.js';
import { NodeEvents } from '../platform/node-events.js';
import { logFailure } from '../platform/problems.js';
import { Reloader } from '../platform/reloader.js';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';

/** A timer cannot wait for weeks. */
const LONGEST_WAIT_MS = DAY_MS;

/** Holds the notice in memory, so that it is served while storage is away, and tells this node's sockets of changes. */
@Injectable()
export class NoticeBoard implements OnApplicationBootstrap, OnModuleDestroy {
  private shown: SiteNotice | null = null;
  private readonly reloader = new Reloader(
    () => this.read(),
    (error) => logFailure(this.resources.logger, 'The notice could not be read', error),
  );
  private readonly alarms = new Alarms();

  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    private readonly sessions: Sessions,
    events: NodeEvents,
  ) {
    cluster.on('notice', () => this.reloader.reload());
    events.on('messages-missed', () => this.reloader.reload());
  }

  get current(): SiteNotice | null {
    return this.shown;
  }

  /** Call it after committing a change. */
  announce(): Promise<void> {
    return this.cluster.send('notice');
  }

  onApplicationBootstrap(): Promise<void> {
    return this.reloader.reload();
  }

  onModuleDestroy(): Promise<void> {
    this.alarms.stop();
    return this.reloader.stop();
  }

  private async read(): Promise<void> {
    const row = await this.resources.database.siteNotice.findFirst();
    this.show(row && { id: row.id, text: row.text, endsAt: row.endsAt?.toISOString() ?? null });
  }

  private show(stored: SiteNotice | null): void {
    const leftMs = stored?.endsAt ? Date.parse(stored.endsAt) - Date.now() : Infinity;
    const notice = leftMs > 0 ? stored : null;
    if (notice?.endsAt) this.alarms.set('end', Math.min(leftMs, LONGEST_WAIT_MS), () => this.show(notice));
    else this.alarms.clear('end');
    if (notice?.id === this.shown?.id) return;
    this.shown = notice;
    for (const playerId of this.sessions.online()) this.sessions.tell(playerId, { type: 'notice', notice });
  }
}
