import type { InvitedTable, RecentTablemate, TablemateList } from '@bluffhouse/contracts';
import { seatNames, seatOf } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Headcount } from '../presence/headcount.js';
import { Facts } from '../tables/facts.js';
import { Tables } from '../tables/tables.js';
import { Texts } from '../texts/texts.js';
import { contactSettingsOf } from './contact-settings.js';
import { recentTablemates } from './recent-tablemates.js';

const MOST_LISTED = 30;

type Unnamed = Omit<RecentTablemate, 'name'>;

const weightOf = ({ invitation, online }: Unnamed): number => (invitation ? 2 : 0) + Number(online);

export class ListTablemates extends Query<TablemateList> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ListTablemates)
export class ListTablematesHandler implements IQueryHandler<ListTablemates> {
  constructor(
    private readonly resources: Resources,
    private readonly headcount: Headcount,
    private readonly texts: Texts,
    private readonly tables: Tables,
    private readonly facts: Facts,
  ) {}

  async execute({ playerId: readerId }: ListTablemates): Promise<TablemateList> {
    const { database } = this.resources;
    const met = await recentTablemates(database, readerId);
    if (met.length === 0) return { tablemates: [] };
    const playerIds = met.map(({ playerId }) => playerId);
    const [settings, online, blocks, invitations] = await Promise.all([
      contactSettingsOf(database, [readerId, ...playerIds]),
      this.headcount.among(playerIds),
      database.block.findMany({ where: { playerId: { in: playerIds }, blockedId: readerId } }),
      this.openInvitations(readerId),
    ]);
    // Dropping out of the list would give a block away. Being offline does not.
    for (const { playerId } of blocks) online.delete(playerId);
    if (!settings.get(readerId)?.invitations) invitations.clear();
    const listed = met
      .map(({ playerId, game, at }): Unnamed => {
        const { seenOnline = false, invitations: takesInvitations = false } = settings.get(playerId) ?? {};
        return {
          ...{ playerId, game, lastPlayedAt: at.toISOString(), takesInvitations },
          online: seenOnline && online.has(playerId),
          invitation: invitations.get(playerId) ?? null,
        };
      })
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, MOST_LISTED);
    return this.texts.join({ wordFilter: true, readerId }, ({ nameOf }) => {
      const seats = listed.map(({ playerId }) => ({ playerId, bot: null }));
      const names = seatNames(seats, nameOf);
      return { tablemates: listed.map((each, index) => ({ ...each, name: names[index] ?? '' })) };
    });
  }

  /** By sender: those to a lobby where the sender still sits, and the player could sit down. */
  private async openInvitations(playerId: string): Promise<Map<string, RecentTablemate['invitation']>> {
    const { inboxItem, liveGame } = this.resources.database;
    const items = await inboxItem.findMany({ where: { playerId, kind: 'invitation' } });
    const invitations = items.map(({ id, key, facts }) => [key, { ...(facts as InvitedTable), itemId: id }] as const);
    // The read model spares loading the tables of old invitations.
    const lobbies = await liveGame.findMany({
      where: { id: { in: invitations.map(([, { gameId }]) => gameId) }, status: 'lobby' },
      select: { id: true },
    });
    const open = new Map<string, RecentTablemate['invitation']>();
    for (const [senderId, invitation] of invitations) {
      const table = lobbies.some(({ id }) => id === invitation.gameId) && (await this.tables.find(invitation.gameId));
      if (!table || table.status !== 'lobby' || seatOf(table, senderId) === null) continue;
      if (seatOf(table, playerId) === null && !(await this.facts.obstacleFor(table, playerId)))
        open.set(senderId, invitation);
    }
    return open;
  }
}
