import { API_PREFIX, PRODUCT_NAME, type RetentionPeriods, type Site } from '@bluffhouse/contracts';
import type { Retention } from '@bluffhouse/db';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { NodeEvents } from '../platform/node-events.js';
import { logFailure } from '../platform/problems.js';
import { Reloader } from '../platform/reloader.js';
import { Resources } from '../platform/resources.js';
import { documentsInForce } from './in-force.js';

export interface Logo {
  readonly id: string;
  readonly type: string;
  readonly bytes: Buffer;
}

type Presentation = Pick<Site, 'name' | 'contact' | 'documents' | 'retention'>;

export const periodsOf = (row: Retention | null): RetentionPeriods => ({
  chatDays: row?.chatDays ?? null,
  idleGuestDays: row?.idleGuestDays ?? null,
  endedSessionDays: row?.endedSessionDays ?? null,
  unusedTextDays: row?.unusedTextDays ?? null,
});

/** What admins have made of the site. It is held in memory, so that pages load while storage is away. */
@Injectable()
export class CurrentSite implements OnApplicationBootstrap, OnModuleDestroy {
  logo: Logo | null = null;
  private shown: Presentation = { name: PRODUCT_NAME, contact: null, documents: [], retention: periodsOf(null) };
  private readonly reloader = new Reloader(
    () => this.read(),
    (error) => logFailure(this.resources.logger, "The site's profile could not be read", error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    events: NodeEvents,
  ) {
    cluster.on('site', () => this.reloader.reload());
    events.on('messages-missed', () => this.reloader.reload());
  }

  get view(): Site {
    const { publicUrl = null, signUp, guests, oidc } = this.resources.settings;
    const logoUrl = this.logo && `${API_PREFIX}/site/logo?id=${this.logo.id}`;
    return {
      publicUrl,
      signUp,
      guests,
      oidc: oidc ? { name: oidc.name, signUp: oidc.signUp } : null,
      ...this.shown,
      logoUrl,
    };
  }

  /** Call it after committing a change. */
  async announce(): Promise<Site> {
    await this.cluster.send('site');
    return this.view;
  }

  onApplicationBootstrap(): Promise<void> {
    return this.reloader.reload();
  }

  onModuleDestroy(): Promise<void> {
    return this.reloader.stop();
  }

  private async read(): Promise<void> {
    const { database } = this.resources;
    const profile = await database.siteProfile.findFirst();
    const documents = (await documentsInForce(database)).map(({ kind, version }) => ({ kind, version }));
    const retention = periodsOf(await database.retention.findFirst());
    this.shown = { name: profile?.name ?? PRODUCT_NAME, contact: profile?.contact ?? null, documents, retention };
    const { logoId: id, logoType: type, logo } = profile ?? {};
    this.logo = id && type && logo ? { id, type, bytes: Buffer.from(logo) } : null;
  }
}
