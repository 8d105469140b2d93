import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StaffLog } from '../staff-log/staff-log.js';
import { GameJobs } from '../tables/game-jobs.js';
import { job } from './export.job.js';

/** Gives a `GameFile` as JSON. */
export class ExportGame extends Query<Uint8Array> {
  constructor(
    readonly role: 'staff' | 'player',
    readonly playerId: string,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ExportGame)
export class ExportGameHandler implements IQueryHandler<ExportGame> {
  constructor(
    private readonly jobs: GameJobs,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ role, playerId, gameId }: ExportGame): Promise<Uint8Array> {
    const file = await this.jobs.run(playerId, job, { role, playerId, gameId }, {});
    if (role === 'staff') await this.staffLog.record({ staffId: playerId, action: 'download-game', gameId });
    return file;
  }
}
