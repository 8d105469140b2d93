import type { ProjectionStatus } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { requestRebuild } from '../projections/checkpoints.js';
import { findProjection, Projections } from '../projections/projections.js';
import { readStatuses } from '../projections/status.js';
import { StaffLog } from '../staff-log/staff-log.js';

export class RebuildProjection extends Command<ProjectionStatus> {
  constructor(
    readonly staffId: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RebuildProjection)
export class RebuildProjectionHandler implements ICommandHandler<RebuildProjection> {
  constructor(
    private readonly resources: Resources,
    private readonly projections: Projections,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, name }: RebuildProjection): Promise<ProjectionStatus> {
    const projection = findProjection(this.projections.all, name);
    await this.staffLog.record({ staffId, action: 'rebuild-projection', details: { projection: projection.name } });
    await requestRebuild(this.resources, projection);
    const [status] = await readStatuses(this.resources, [projection]);
    return status as ProjectionStatus;
  }
}
