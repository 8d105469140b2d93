import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { ClusterBus } from './cluster-bus.js';
import { Uptime } from './uptime.js';

// Times are counted in this node's own beats, so that a pause of its own makes no other node look dead.
const OVERDUE_BEATS = 3;
const DEAD_BEATS = 5;
const STRANDED_BEATS = 3;
/** An outage can take this long to notice, and by then it has made the other nodes look dead. */
const RECENT_DEATH_BEATS = 10;
/** Long enough to hear a beat of every other node. */
const SETTLE_BEATS = 1.5;

interface Peer {
  readonly sequence: number;
  readonly upSince: number;
  readonly heardAt: number;
  silentBeats: number;
}

/**
 * Knows the other nodes that can take commands, from a beat that each gossips. Nothing is agreed on: a wrong opinion
 * costs some repeated work, and the expected revision keeps games right.
 */
@Injectable()
export class Peers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly peers = new Map<string, Peer>();
  private outageBeats = 0;
  private beatsSinceDeath = Infinity;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly events: NodeEvents,
    private readonly cluster: ClusterBus,
    private readonly uptime: Uptime,
  ) {
    events.on('node-heard', (node, sequence, upSince) => this.hear(node, sequence, upSince));
    cluster.on('hello', ([wanted]) => wanted === this.self && events.emit('node-met'));
    cluster.on('goodbye', (_, node) => {
      uptime.inherit(this.upSince);
      this.forget(node, false);
    });
  }

  get self(): string {
    return this.cluster.node;
  }

  get isAlone(): boolean {
    return this.peers.size === 0;
  }

  /** Whether this node has been up for long enough to know of the others. */
  get isSettled(): boolean {
    const { health, timing } = this.resources;
    return Date.now() - health.upSince >= SETTLE_BEATS * timing.beatMs;
  }

  /** Whether this node has been without storage for a while, and another node may be better off. */
  get isStranded(): boolean {
    const hadPeers = !this.isAlone || this.beatsSinceDeath < RECENT_DEATH_BEATS;
    return !this.resources.health.isUp && this.outageBeats >= STRANDED_BEATS && hadPeers;
  }

  /** Since when some node or other has been able to take commands. */
  get upSince(): number {
    const current = [...this.peers.values()].filter(({ heardAt }) => heardAt >= this.resources.health.upSince);
    return Math.min(this.uptime.since, ...current.map(({ upSince }) => upSince));
  }

  others(): string[] {
    return [...this.peers.keys()];
  }

  /** Late with its beat, though not yet taken for dead. */
  isOverdue(node: string): boolean {
    return (this.peers.get(node)?.silentBeats ?? 0) >= OVERDUE_BEATS;
  }

  leave(): void {
    this.cluster.gossip('goodbye');
    this.onModuleDestroy();
  }

  onApplicationBootstrap(): void {
    this.timer = setInterval(() => this.beat(), this.resources.timing.beatMs);
    this.cluster.isGossiping = true;
    this.cluster.gossip('beat');
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    this.cluster.isGossiping = false;
  }

  private beat(): void {
    this.cluster.gossip('beat');
    if (this.resources.health.isUp) {
      this.outageBeats = 0;
      this.beatsSinceDeath++;
    } else this.outageBeats++;
    for (const [node, peer] of this.peers) if (++peer.silentBeats > DEAD_BEATS) this.giveUpOn(node);
    if (this.isStranded) this.events.emit('stranded');
  }

  private hear(node: string, sequence: number, upSince: number): void {
    const isInStep = this.peers.get(node)?.sequence === sequence - 1;
    this.peers.set(node, { sequence, upSince, heardAt: Date.now(), silentBeats: 0 });
    if (isInStep) return;
    this.cluster.gossip('hello', node);
    this.events.emit('node-met');
  }

  private giveUpOn(node: string): void {
    const died = this.resources.health.isUp;
    this.beatsSinceDeath = 0;
    this.forget(node, died);
    // It may have committed a change, such as a ban, and died before it could say so.
    if (died) this.events.emit('messages-missed');
  }

  private forget(node: string, died: boolean): void {
    this.peers.delete(node);
    this.events.emit('node-gone', node, died);
  }
}
