import type { Command, PlayerFacts, Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { inForce } from '../http/auth/in-force.js';
import { Sessions } from '../http/auth/sessions.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';

/** Gathers what a few commands need to know and the log does not hold: who may play rated games, and who is connected. */
@Injectable()
export class Facts {
  constructor(
    private readonly resources: Resources,
    private readonly presence: Presence,
    private readonly sessions: Sessions,
    private readonly peers: Peers,
  ) {}

  async of(table: Table, { type }: Command): Promise<PlayerFacts> {
    const asksForAccounts = type === 'StartGame' || type === 'HandOverSeat';
    const registered = asksForAccounts ? await this.registeredAt(table, type === 'StartGame') : [];
    const barred = type === 'StartGame' ? await this.barredFromRated(registered) : [];
    const connected = this.presence.recentlyConnected(table);
    return { registered: new Set(registered), barredFromRated: new Set(barred), connected };
  }

  private async barredFromRated(playerIds: string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const where = { playerId: { in: playerIds }, ...inForce('rated-ban', 'ban') };
    const sanctions = await this.resources.database.sanction.findMany({ where, select: { playerId: true } });
    return sanctions.map(({ playerId }) => playerId);
  }

  private async registeredAt(table: Table, mayRemember: boolean): Promise<string[]> {
    const humans = table.seats.filter((seat) => !seat.bot).map((seat) => seat.playerId);
    // Word of an account made on another node may still be on its way.
    if (mayRemember && this.peers.isAlone && humans.every((id) => this.sessions.isRegistered(id) !== undefined)) {
      return humans.filter((id) => this.sessions.isRegistered(id));
    }
    const accounts = await this.resources.database.player.findMany({
      where: { id: { in: humans }, username: { not: null } },
      select: { id: true },
    });
    return accounts.map(({ id }) => id);
  }
}
