import type { Standing } from '@bluffhouse/contracts';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ClusterBus } from '../../cluster/cluster-bus.js';
import { inForce, longest } from '../../http/auth/in-force.js';
import { Resources } from '../../platform/resources.js';
import { Texts } from '../../texts/texts.js';
import { viewOwnSanction } from '../views.js';
import { sanctionNotFound } from './undo.js';

export class GetStanding extends Query<Standing> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetStanding)
export class GetStandingHandler implements IQueryHandler<GetStanding> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId }: GetStanding): Promise<Standing> {
    const { database } = this.resources;
    const where = { playerId, ...inForce('hide', 'rename', 'warn', 'mute', 'rated-ban', 'ban') };
    const all = await database.sanction.findMany({ where, orderBy: { createdAt: 'asc' } });
    if (all.length === 0) return { ban: null, mute: null, ratedBan: null, notices: [] };
    const [ban, mute, ratedBan] = await Promise.all([
      longest(database, playerId, 'ban'),
      longest(database, playerId, 'mute'),
      longest(database, playerId, 'rated-ban'),
    ]);
    // The hidden text is the player's own, and they need it to make sense of the reason.
    return this.texts.joinForStaff((lookups) => ({
      ban: ban && viewOwnSanction(ban, lookups),
      mute: mute && viewOwnSanction(mute, lookups),
      ratedBan: ratedBan && viewOwnSanction(ratedBan, lookups),
      notices: all.filter((each) => !each.acknowledgedAt).map((each) => viewOwnSanction(each, lookups)),
    }));
  }
}

export class Acknowledge extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly sanctionId: string,
  ) {
    super();
  }
}

@CommandHandler(Acknowledge)
export class AcknowledgeHandler implements ICommandHandler<Acknowledge> {
  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
  ) {}

  async execute({ playerId, sanctionId: id }: Acknowledge): Promise<void> {
    const { sanction, inboxItem } = this.resources.database;
    if (!(await sanction.count({ where: { id, playerId } }))) throw sanctionNotFound();
    const where = { id, acknowledgedAt: null };
    const { count } = await sanction.updateMany({ where, data: { acknowledgedAt: new Date() } });
    if (count === 0) return;
    // The notice and the item say the same, and nobody should have to dismiss both.
    const unread = { playerId, kind: 'sanction', key: id, readAt: null };
    await inboxItem.updateMany({ where: unread, data: { readAt: new Date() } });
    await Promise.all([this.cluster.send('standing', playerId), this.cluster.send('inbox', playerId)]);
  }
}
