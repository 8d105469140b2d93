import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { type PlayerFacts, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { NodeEvents } from '../platform/node-events.js';

interface Visit {
  /** On this node. */
  sockets: number;
  /** The other nodes on which the player has the table open. */
  nodes: readonly string[];
  /** When they last lost the table because their node died. */
  cutOffAt?: number;
  forget?: NodeJS.Timeout;
}

const NOWHERE: readonly string[] = [];

const isOpen = ({ sockets, nodes }: Visit): boolean => sockets > 0 || nodes.length > 0;

/** Who has each table open, on any node. It is kept outside the log. */
@Injectable()
export class Presence {
  private readonly visits = new Map<string, Map<string, Visit>>();

  constructor(
    private readonly peers: Peers,
    private readonly events: NodeEvents,
  ) {}

  /** Counts one socket, until the returned function is called. */
  arrive(gameId: string, playerId: string): () => void {
    const visit = this.visitOf(gameId, playerId);
    const announce = (connected: boolean): void => this.events.emit('visit-changed', gameId, playerId, connected);
    if (visit.sockets++ === 0) announce(true);
    return () => {
      if (--visit.sockets > 0) return;
      announce(false);
      this.forgetIfClosed(gameId, playerId, visit);
    };
  }

  noteElsewhere(node: string, gameId: string, playerId: string, state: 'open' | 'closed' | 'cut-off'): void {
    const visit = this.visitOf(gameId, playerId);
    const wasOpen = isOpen(visit);
    const others = visit.nodes.filter((each) => each !== node);
    visit.nodes = state === 'open' ? [...others, node] : others;
    if (state === 'cut-off' && !isOpen(visit)) visit.cutOffAt = Date.now();
    this.forgetIfClosed(gameId, playerId, visit);
    if (isOpen(visit) !== wasOpen) this.events.emit('audience-changed', gameId);
  }

  /** Each visit that is open on this node, and each that has just ended on any. */
  *toTell(): Iterable<[gameId: string, playerId: string, connected: boolean]> {
    for (const [gameId, visitors] of this.visits) {
      for (const [playerId, visit] of visitors) {
        if (visit.sockets > 0 || !isOpen(visit)) yield [gameId, playerId, visit.sockets > 0];
      }
    }
  }

  isKnown(gameId: string, playerId: string): boolean {
    return this.visits.get(gameId)?.has(playerId) ?? false;
  }

  connected(gameId: string): string[] {
    return [...(this.visits.get(gameId) ?? [])].flatMap(([playerId, visit]) => (isOpen(visit) ? [playerId] : []));
  }

  /** Includes those who dropped a moment ago, and, just after an outage, everyone who had no chance to return. */
  recentlyConnected({ id, seats }: Table): PlayerFacts['connected'] {
    const { upSince } = this.peers;
    const justBack = Date.now() - upSince < OUT_OF_TOUCH_MS;
    const excused = justBack ? seats.filter(({ actedAt }) => Date.parse(actedAt) < upSince) : [];
    return new Set([...(this.visits.get(id)?.keys() ?? []), ...excused.map((seat) => seat.playerId)]);
  }

  /** When a node's death last took the table from someone seated at it; now, if that seems to be happening; or 0. */
  cutOffAt({ id, seats }: Table): number {
    const visits = seats.flatMap(({ playerId }) => this.visits.get(id)?.get(playerId) ?? []);
    const isInDoubt = ({ sockets, nodes }: Visit): boolean =>
      sockets === 0 && nodes.length > 0 && nodes.every((node) => this.peers.isOverdue(node));
    return Math.max(0, ...visits.map((visit) => (isInDoubt(visit) ? Date.now() : (visit.cutOffAt ?? 0))));
  }

  private visitOf(gameId: string, playerId: string): Visit {
    const visitors = this.visits.get(gameId) ?? new Map<string, Visit>();
    const visit = visitors.get(playerId) ?? { sockets: 0, nodes: NOWHERE };
    this.visits.set(gameId, visitors.set(playerId, visit));
    clearTimeout(visit.forget);
    return visit;
  }

  private forgetIfClosed(gameId: string, playerId: string, visit: Visit): void {
    if (isOpen(visit)) return;
    visit.forget = setTimeout(() => {
      const visitors = this.visits.get(gameId);
      visitors?.delete(playerId);
      if (visitors?.size === 0) this.visits.delete(gameId);
    }, OUT_OF_TOUCH_MS).unref();
  }
}
