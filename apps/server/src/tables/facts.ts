import type { Actor, Refusal } from '@bluffhouse/contracts';
import { seatRefusal, type Command, type PlayerFacts, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { inForce } from '../http/auth/in-force.js';
import { Sessions } from '../http/auth/sessions.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { Blocks } from './blocks.js';

/** Gathers what a few commands need to know and the log does not hold: accounts, sanctions, blocks and connections. */
@Injectable()
export class Facts {
  constructor(
    private readonly resources: Resources,
    private readonly presence: Presence,
    private readonly sessions: Sessions,
    private readonly peers: Peers,
    private readonly blocks: Blocks,
  ) {}

  async of(table: Table, command: Command, actor?: Actor): Promise<PlayerFacts> {
    const { type } = command;
    if (actor?.kind === 'player' && (type === 'JoinGame' || type === 'RequestSeat')) {
      return this.ofNewcomer(table, actor.playerId);
    }
    const humans = table.seats.filter((seat) => !seat.bot).map((seat) => seat.playerId);
    if (type === 'HandOverSeat' && 'playerId' in command) humans.push(command.playerId);
    const asksForAccounts = type === 'StartGame' || type === 'HandOverSeat';
    const registered = asksForAccounts ? await this.registeredAmong(humans, type === 'StartGame') : [];
    const barred = type === 'StartGame' ? await this.barredFromRated(registered) : [];
    const connected = this.presence.recentlyConnected(table);
    return { registered: new Set(registered), barredFromRated: new Set(barred), connected };
  }

  /** What decides whether a player may have a seat. */
  async ofNewcomer(table: Table, playerId: string): Promise<PlayerFacts> {
    const [registered, senderIsBlocked, barred] = await Promise.all([
      table.settings.accountsOnly ? this.registeredAmong([playerId], true) : [],
      table.hostId !== null && this.blocks.has(table.hostId, playerId),
      table.arrangement && table.settings.rated ? this.barredFromRated([playerId]) : [],
    ]);
    return { registered: new Set(registered), senderIsBlocked, barredFromRated: new Set(barred), connected: new Set() };
  }

  /** Why an invitation would get a player no seat. It leaves blocks out, so that it gives none away. */
  async obstacleFor(table: Table, playerId: string): Promise<Refusal | null> {
    const facts = { ...(await this.ofNewcomer(table, playerId)), senderIsBlocked: false };
    return seatRefusal(table, playerId, { facts, now: Date.now() });
  }

  async botAccountsAt({ seats }: Table): Promise<Set<string>> {
    const where = { id: { in: seats.map(({ playerId }) => playerId) }, ownerId: { not: null } };
    const bots = await this.resources.database.player.findMany({ where, select: { id: true } });
    return new Set(bots.map(({ id }) => id));
  }

  private async barredFromRated(playerIds: string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const where = { playerId: { in: playerIds }, ...inForce('rated-ban', 'ban') };
    const sanctions = await this.resources.database.sanction.findMany({ where, select: { playerId: true } });
    return sanctions.map(({ playerId }) => playerId);
  }

  private async registeredAmong(humans: string[], mayRemember: boolean): Promise<string[]> {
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
