import { againstRules, type ReplayQuery, type View } from '@bluffhouse/contracts';
import { viewThrough } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { StaffLog } from '../staff-log/staff-log.js';
import { Texts } from '../texts/texts.js';
import { eyesOf, Histories } from './histories.js';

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
    private readonly histories: Histories,
    private readonly texts: Texts,
    private readonly staffLog: StaffLog,
  ) {}

  async execute({ staffId, gameId, position }: GetReplayView): Promise<View> {
    const history = await this.histories.of(gameId, staffId);
    const last = history.last.table.revision;
    const { at = last, as } = position;
    const table = history.moments[at]?.table;
    if (!table && history.live) {
      throw againstRules('not-revealed', `The game is live, so its replay stops at revision ${last}, the last reveal.`);
    }
    if (!table) throw againstRules('revision-ahead', `The game ends at revision ${last}.`);
    const eyes = eyesOf(history, as);
    await this.staffLog.record({ staffId, action: 'open-replay', gameId, details: { at, as: as ?? null } });
    return this.texts.join({ ...table.settings, asTyped: eyes === 'all', readerId: staffId }, (lookups) =>
      viewThrough(table, eyes, lookups),
    );
  }
}
