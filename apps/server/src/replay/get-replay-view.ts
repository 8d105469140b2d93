import type { ReplayQuery, View } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StaffLog } from '../staff-log/staff-log.js';
import { GameJobs } from '../tables/game-jobs.js';
import { job } from './view.job.js';

export class GetReplayView extends Query<View> {
  constructor(
    readonly staffId: string,
    readonly gameId: string,
    readonly position: ReplayQuery,
  ) {
    super();
  }
}

@QueryHandler(GetReplayView)
export class GetReplayViewHandler implements IQueryHandler<GetReplayView> {
  constructor(
    private readonly jobs: GameJobs,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, gameId, position }: GetReplayView): Promise<View> {
    const view = await this.jobs.run(staffId, job, { staffId, gameId, position }, {});
    const details = { at: view.revision, as: position.as ?? null };
    await this.staffLog.record({ staffId, action: 'open-replay', gameId, details });
    return view;
  }
}
