import type { Audit } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StaffLog } from '../staff-log/staff-log.js';
import { GameJobs } from '../tables/game-jobs.js';
import { job } from './audit.job.js';

export class AuditGame extends Query<Audit> {
  constructor(
    readonly staffId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(AuditGame)
export class AuditGameHandler implements IQueryHandler<AuditGame> {
  constructor(
    private readonly jobs: GameJobs,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, gameId }: AuditGame): Promise<Audit> {
    const result = await this.jobs.run(staffId, job, gameId, {});
    await this.staffLog.record({ staffId, action: 'audit-game', gameId, details: { verdict: result.verdict } });
    return result;
  }
}
