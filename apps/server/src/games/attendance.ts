import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { type PlayerFacts, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Availability } from '../platform/availability.js';

interface Visit {
  sockets: number;
  forget?: NodeJS.Timeout;
}

type ChangeListener = (gameId: string, playerId: string, connected: boolean) => void;

/** Who has each table open on this node. It is kept outside the log. */
@Injectable()
export class Attendance {
  private readonly visits = new Map<string, Map<string, Visit>>();
  private readonly listeners: ChangeListener[] = [];

  constructor(private readonly availability: Availability) {}

  /** Told when a player's first socket at a table opens, and when their last one closes. */
  onChange(listener: ChangeListener): void {
    this.listeners.push(listener);
  }

  /** Counts one socket, until the returned function is called. */
  arrive(gameId: string, playerId: string): () => void {
    const visitors = this.visits.get(gameId) ?? new Map<string, Visit>();
    const visit = visitors.get(playerId) ?? { sockets: 0 };
    this.visits.set(gameId, visitors.set(playerId, visit));
    clearTimeout(visit.forget);
    const announce = (connected: boolean): void => this.listeners.forEach((each) => each(gameId, playerId, connected));
    if (visit.sockets++ === 0) announce(true);
    return () => {
      if (--visit.sockets > 0) return;
      announce(false);
      visit.forget = setTimeout(() => {
        visitors.delete(playerId);
        if (visitors.size === 0) this.visits.delete(gameId);
      }, OUT_OF_TOUCH_MS).unref();
    };
  }

  connected(gameId: string): string[] {
    return [...(this.visits.get(gameId) ?? [])].flatMap(([playerId, { sockets }]) => (sockets > 0 ? [playerId] : []));
  }

  /** Includes those who dropped a moment ago, and, just after an outage, everyone who had no chance to return. */
  recentlyConnected({ id, seats }: Table): PlayerFacts['connected'] {
    const { upSince } = this.availability;
    const justBack = Date.now() - upSince < OUT_OF_TOUCH_MS;
    const excused = justBack ? seats.filter(({ actedAt }) => Date.parse(actedAt) < upSince) : [];
    return new Set([...(this.visits.get(id)?.keys() ?? []), ...excused.map((seat) => seat.playerId)]);
  }
}
