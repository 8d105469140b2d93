import type { CaseView, StaffCase } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { playerView, staffView } from './case-views.js';
import { Cases } from './cases.js';

export class GetCase extends Query<CaseView> {
  constructor(
    readonly playerId: string,
    readonly caseId: string,
  ) {
    super();
  }
}

export class ReviewCase extends Query<StaffCase> {
  constructor(
    readonly staffId: string,
    readonly caseId: string,
  ) {
    super();
  }
}

@QueryHandler(GetCase)
export class GetCaseHandler implements IQueryHandler<GetCase> {
  constructor(
    private readonly cases: Cases,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, caseId }: GetCase): Promise<CaseView> {
    const file = await this.cases.loadFor(playerId, caseId);
    return this.texts.join({ ...file.table.settings, readerId: playerId }, (lookups) => playerView(file, lookups));
  }
}

@QueryHandler(ReviewCase)
export class ReviewCaseHandler implements IQueryHandler<ReviewCase> {
  constructor(
    private readonly resources: Resources,
    private readonly cases: Cases,
    private readonly conflicts: ConflictOfInterest,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, caseId }: ReviewCase): Promise<StaffCase> {
    const file = await this.cases.load(caseId);
    const stake = await this.conflicts.inGame(staffId, file);
    const textIds = [...file.row.messages.map(({ textId }) => textId), ...file.rulings.map(({ noteId }) => noteId)];
    const where = { id: { in: textIds }, hidden: true };
    const hiddenTextIds = (await this.resources.database.text.findMany({ where, select: { id: true } })).map(
      ({ id }) => id,
    );
    return this.texts.joinForStaff((lookups) => staffView(file, { stake, hiddenTextIds }, lookups));
  }
}
