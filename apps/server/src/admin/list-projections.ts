import type { ProjectionList } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Projections } from '../projections/projections.js';

export class ListProjections extends Query<ProjectionList> {}

@QueryHandler(ListProjections)
export class ListProjectionsHandler implements IQueryHandler<ListProjections> {
  constructor(private readonly projections: Projections) {}

  async execute(): Promise<ProjectionList> {
    return { projections: await this.projections.statuses() };
  }
}
