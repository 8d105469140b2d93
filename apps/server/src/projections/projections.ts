import { notFound, quote, type ProjectionStatus } from '@bluffhouse/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import type { Projection } from './projection.js';
import { Projector } from './projector.js';
import { allProjections } from './registry.js';
import { readStatuses } from './status.js';

export function findProjection(projections: readonly Projection[], name: string): Projection {
  const projection = projections.find((each) => each.name === name);
  if (projection) return projection;
  const known = projections.map((each) => each.name).join(', ');
  throw notFound('unknown-projection', `There is no projection called ${quote(name)}. Choose from: ${known}.`);
}

/** Runs every projection of the registry, each by itself. */
@Injectable()
export class Projections implements OnApplicationBootstrap, OnModuleDestroy {
  readonly all: readonly Projection[];
  private readonly projectors: readonly Projector[];

  constructor(private readonly resources: Resources) {
    this.all = allProjections(resources);
    this.projectors = this.all.map((projection) => new Projector(resources, projection));
  }

  statuses(): Promise<ProjectionStatus[]> {
    return readStatuses(this.resources, this.all);
  }

  onApplicationBootstrap(): void {
    for (const projector of this.projectors) projector.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.projectors.map((projector) => projector.stop()));
  }
}
