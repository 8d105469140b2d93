import { Refusal, type VoidPreview } from '@bluffhouse/contracts';
import { peopleOf, withChanges } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { asStaff } from '../../http/auth/authority.js';
import { Resources } from '../../platform/resources.js';
import { endingOf } from '../../stats/fold/ended-game.js';
import { Texts } from '../../texts/texts.js';
import { ratingChanges, type Amendment } from '../rating-changes.js';
import { refundsOf, untilStatsAreCurrent } from './batches.js';
import { requirePowerOver, VoidCheck, type VoidOrder } from './void-check.js';

const statsBehind = (): Refusal =>
  new Refusal(503, 'stats-behind', 'The ratings are still catching up with the games. Please try again soon.', 2);

export class PreviewVoid extends Query<VoidPreview> {
  constructor(readonly order: VoidOrder) {
    super();
  }
}

@QueryHandler(PreviewVoid)
export class PreviewVoidHandler implements IQueryHandler<PreviewVoid> {
  constructor(
    private readonly resources: Resources,
    private readonly check: VoidCheck,
    private readonly texts: Texts,
  ) {}

  async execute({ order }: PreviewVoid): Promise<VoidPreview> {
    const { database } = this.resources;
    const amendments: Amendment[] = [];
    const { conflicted = false } = await this.check.admit(order, (table, events) => {
      const before = endingOf(table, events);
      const after = endingOf(withChanges(table, { status: 'voided', ranks: null }), events);
      if (before && after) amendments.push({ before, after, playerIds: peopleOf(table) });
    });
    await asStaff(database, order.staffId, (transaction, staff) =>
      requirePowerOver(transaction, staff, order.playerId),
    );
    const isCurrent = await untilStatsAreCurrent(this.resources);
    const changes = isCurrent && (await ratingChanges(database, amendments));
    if (!changes) throw statsBehind();
    return {
      games: amendments.length,
      ratedGames: amendments.filter(({ before }) => before.rated && before.status === 'finished').length,
      refunds: await this.texts.joinForStaff((lookups) => refundsOf(changes, lookups)),
      conflicted,
    };
  }
}
