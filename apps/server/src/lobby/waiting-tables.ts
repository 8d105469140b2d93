import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { peopleOf, seatOf, seatRefusal, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { Blocks } from '../tables/blocks.js';
import { Facts } from '../tables/facts.js';
import { LiveGames } from '../tables/live-games.js';
import { Tables } from '../tables/tables.js';

/** Rows of the read model are cheap to pass over, and tables are not. */
const MOST_LISTED = 1000;
const MOST_LOADED = 20;

/** Finds the public lobby that a quick match should join. The read model only says where to look. */
@Injectable()
export class WaitingTables {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly presence: Presence,
    private readonly facts: Facts,
    private readonly blocks: Blocks,
    private readonly liveGames: LiveGames,
  ) {}

  /** The fullest that suits the player, unless one seats them already. `newestId` may be too new for the read model. */
  async find(game: string, playerId: string, newestId: string | undefined): Promise<Table | null> {
    const ids = [...(await this.listed(game, playerId)), ...(newestId ? [newestId] : [])];
    const found = await Promise.all([...new Set(ids)].map((id) => this.tables.find(id)));
    const lobbies = found.flatMap((table) => (table && isPublicLobby(table) ? table : []));
    const attended = lobbies.filter((table) => this.isAttended(table));
    const seated = attended.find((table) => seatOf(table, playerId) !== null);
    if (seated) return seated;
    for (const table of attended) if (await this.admits(table, playerId)) return table;
    return lobbies.find(({ hostId }) => hostId === playerId) ?? null;
  }

  private async listed(game: string, playerId: string): Promise<string[]> {
    const rows = await this.liveGames.find(
      () =>
        this.resources.database.liveGame.findMany({
          where: { game, status: 'lobby', visibility: 'public' },
          select: { id: true, hostId: true, playerIds: true, updatedAt: true },
          orderBy: { createdAt: 'desc' },
          take: MOST_LISTED,
        }),
      (open) => open.filter((row) => row.game === game && row.status === 'lobby' && row.visibility === 'public'),
    );
    const rankOf = ({ playerIds }: { playerIds: string[] }): number =>
      playerIds.includes(playerId) ? Number.MAX_SAFE_INTEGER : playerIds.length;
    return rows
      .filter(({ id, hostId, updatedAt }) => hostId === playerId || this.isHostThere(id, hostId, updatedAt.getTime()))
      .reverse()
      .sort((a, b) => rankOf(b) - rankOf(a))
      .slice(0, MOST_LOADED)
      .map(({ id }) => id);
  }

  private isAttended({ id, hostId, seats }: Table): boolean {
    const host = seats.find(({ playerId }) => playerId === hostId);
    return host !== undefined && this.isHostThere(id, host.playerId, Date.parse(host.actedAt));
  }

  /** A host who had the table open and has closed it is gone. One who has just acted may be about to open it. */
  private isHostThere(gameId: string, hostId: string, actedAt: number): boolean {
    if (this.presence.isKnown(gameId, hostId)) return this.presence.connected(gameId).includes(hostId);
    return Date.now() - actedAt < OUT_OF_TOUCH_MS;
  }

  private async admits(table: Table, playerId: string): Promise<boolean> {
    if (await this.blocks.keepsApart(playerId, peopleOf(table))) return false;
    return !seatRefusal(table, playerId, { facts: await this.facts.ofNewcomer(table, playerId), now: Date.now() });
  }
}

function isPublicLobby({ status, settings }: Table): boolean {
  return status === 'lobby' && settings.visibility === 'public';
}
