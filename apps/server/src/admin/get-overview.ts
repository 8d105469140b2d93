import type { Overview } from '@bluffhouse/contracts';
import { sum } from '@bluffhouse/engine';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CountWaitingCases } from '../disputes/case-lists.js';
import { Resources } from '../platform/resources.js';
import { Headcount } from '../presence/headcount.js';
import { recentCommands } from './command-counts.js';
import { ListProjections } from './list-projections.js';

const RATE_SECONDS = 10;

export class GetOverview extends Query<Overview> {}

@QueryHandler(GetOverview)
export class GetOverviewHandler implements IQueryHandler<GetOverview> {
  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly headcount: Headcount,
  ) {}

  async execute(): Promise<Overview> {
    const { database } = this.resources;
    const now = new Date();
    const [gamesInProgress, tablesWaiting, playersOnline, commandsBySecond, cases, { projections }] = await Promise.all(
      [
        database.liveGame.count({ where: { status: 'playing' } }),
        database.liveGame.count({ where: { status: 'lobby' } }),
        this.headcount.count(),
        recentCommands(database, now.getTime()),
        this.queries.execute(new CountWaitingCases()),
        this.queries.execute(new ListProjections()),
      ],
    );
    const commandsPerSecond = sum(commandsBySecond.slice(-RATE_SECONDS)) / RATE_SECONDS;
    return {
      at: now.toISOString(),
      gamesInProgress,
      tablesWaiting,
      playersOnline,
      commandsPerSecond,
      commandsBySecond,
      openCases: cases.waiting,
      projections,
    };
  }
}
