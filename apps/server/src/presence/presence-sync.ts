import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { Peers } from '../cluster/peers.js';
import { NodeEvents } from '../platform/node-events.js';
import { Presence } from './presence.js';

const GATHER_MS = 50;
/** An entry takes 75 bytes, and a NOTIFY holds fewer than 8,000. */
const ENTRIES_PER_MESSAGE = 100;

const keyOf = (gameId: string, playerId: string): string => `${gameId}/${playerId}`;
const idsOf = (key: string): [gameId: string, playerId: string] => key.split('/') as [string, string];

/**
 * Shares presence between nodes: changes in batches, and a whole roll call for a node that is new or has missed
 * something. A lone node sends nothing.
 */
@Injectable()
export class PresenceSync implements OnModuleDestroy {
  private readonly untold = new Map<string, boolean>();
  private owesRollCall = false;
  private timer: NodeJS.Timeout | undefined;
  /** By node, the visits that are open there. */
  private readonly heard = new Map<string, Set<string>>();
  /** By node, the visits that its roll call has yet to confirm. */
  private readonly unconfirmed = new Map<string, Set<string>>();

  constructor(
    private readonly cluster: ClusterBus,
    private readonly presence: Presence,
    peers: Peers,
    events: NodeEvents,
  ) {
    events.on('visit-changed', (gameId, playerId, connected) => {
      if (peers.isAlone) return;
      this.untold.set(keyOf(gameId, playerId), connected);
      this.tellSoon();
    });
    events.on('node-met', () => {
      this.owesRollCall = true;
      this.tellSoon();
    });
    cluster.on('visits', (entries, node) => entries.forEach((entry) => this.hear(node, entry)));
    cluster.on('roll-call', (_, node) => this.unconfirmed.set(node, new Set(this.heard.get(node))));
    cluster.on('roll-called', (_, node) => this.close(node, this.unconfirmed.get(node), 'closed'));
    events.on('node-gone', (node, died) => {
      this.close(node, this.heard.get(node), died ? 'cut-off' : 'closed');
      this.heard.delete(node);
    });
  }

  onModuleDestroy(): void {
    clearTimeout(this.timer);
  }

  private tellSoon(): void {
    this.timer ??= setTimeout(() => this.tell(), GATHER_MS).unref();
  }

  private tell(): void {
    const { cluster, untold, owesRollCall } = this;
    if (owesRollCall) {
      for (const [gameId, playerId, open] of this.presence.toTell()) untold.set(keyOf(gameId, playerId), open);
      cluster.gossip('roll-call');
    }
    const entries = [...untold].map(([key, open]) => (open ? '+' : '-') + key);
    while (entries.length > 0) cluster.gossip('visits', ...entries.splice(0, ENTRIES_PER_MESSAGE));
    if (owesRollCall) cluster.gossip('roll-called');
    untold.clear();
    this.owesRollCall = false;
    this.timer = undefined;
  }

  private hear(node: string, entry: string): void {
    const key = entry.slice(1);
    const open = this.heard.get(node) ?? new Set<string>();
    this.heard.set(node, open);
    this.unconfirmed.get(node)?.delete(key);
    if (entry.startsWith('+')) {
      open.add(key);
      this.presence.noteElsewhere(node, ...idsOf(key), 'open');
    } else if (open.delete(key) || !this.presence.isKnown(...idsOf(key))) {
      this.presence.noteElsewhere(node, ...idsOf(key), 'closed');
    }
  }

  private close(node: string, keys: ReadonlySet<string> | undefined, state: 'closed' | 'cut-off'): void {
    for (const key of keys ?? []) {
      this.heard.get(node)?.delete(key);
      this.presence.noteElsewhere(node, ...idsOf(key), state);
    }
    this.unconfirmed.delete(node);
  }
}
