import type { PlayerLinks } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { inForce } from '../http/auth/in-force.js';
import { linksOf } from '../links/linked-players.js';
import { Resources } from '../platform/resources.js';
import { nameForStaff } from '../texts/shown-name.js';

const MOST_SHOWN = 100;

export class GetLinks extends Query<PlayerLinks> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetLinks)
export class GetLinksHandler implements IQueryHandler<GetLinks> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId }: GetLinks): Promise<PlayerLinks> {
    const { database } = this.resources;
    const [{ links, crowded }, keptBans] = await Promise.all([
      linksOf(database, playerId),
      database.keptBan.findMany({ where: { playerId, endsAt: { gt: new Date() } }, orderBy: { endsAt: 'desc' } }),
    ]);
    const shown = links.slice(0, MOST_SHOWN);
    const players = await database.player.findMany({
      where: { id: { in: shown.map((link) => link.playerId) } },
      include: { sanctions: { where: inForce('ban', 'rated-ban') } },
    });
    return {
      links: shown.flatMap(({ playerId: id, kind, lastSeenAt }) => {
        const player = players.find((each) => each.id === id);
        if (!player) return [];
        const sanctions = player.sanctions.map((sanction) => sanction.kind);
        return {
          playerId: id,
          name: nameForStaff(player),
          username: player.username,
          banned: sanctions.includes('ban'),
          barred: sanctions.includes('rated-ban'),
          kind,
          lastSeenAt: lastSeenAt.toISOString(),
        };
      }),
      crowded,
      keptBans: keptBans.map(({ id, endsAt }) => ({ id, endsAt: endsAt.toISOString() })),
    };
  }
}
