import type { InvitedTable, RecentTablemate, TablemateList } from '@bluffhouse/contracts';
import { seatNames } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Headcount } from '../presence/headcount.js';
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
  ) {}

  async execute({ playerId: readerId }: ListTablemates): Promise<TablemateList> {
    const { database } = this.resources;
    const met = await recentTablemates(database, readerId);
    if (met.length === 0) return { tablemates: [] };
    const playerIds = met.map(({ playerId }) => playerId);
    const [settings, online, blocks, invitations] = await Promise.all([
      contactSettingsOf(database, playerIds),
      this.headcount.among(playerIds),
      database.block.findMany({ where: { playerId: { in: playerIds }, blockedId: readerId } }),
      this.openInvitations(readerId),
    ]);
    // Dropping out of the list would give a block away. Being offline does not.
    for (const { playerId } of blocks) online.delete(playerId);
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

  /** By sender: those to a lobby in which the player has yet to sit down. */
  private async openInvitations(playerId: string): Promise<Map<string, RecentTablemate['invitation']>> {
    const { inboxItem, liveGame } = this.resources.database;
    const items = await inboxItem.findMany({ where: { playerId, kind: 'invitation' } });
    const invitations = items.map(({ id, key, facts }) => [key, { ...(facts as InvitedTable), itemId: id }] as const);
    const lobbies = await liveGame.findMany({
      where: { id: { in: invitations.map(([, { gameId }]) => gameId) }, status: 'lobby' },
      select: { id: true, playerIds: true },
    });
    const openIds = lobbies.flatMap(({ id, playerIds }) => (playerIds.includes(playerId) ? [] : [id]));
    return new Map(invitations.filter(([, { gameId }]) => openIds.includes(gameId)));
  }
}
