import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Availability } from './availability.js';
import { ClusterBus } from './cluster-bus.js';

const TOPIC = 'peers';
const MESSAGE = /^(\d+) (\d+) (\S+) (.*)$/s;
/** The times below are counted in this node's own beats, so that a pause of its own makes no other node look dead. */
const BEAT_MS = 1000;
const OVERDUE_BEATS = 3;
const DEAD_BEATS = 5;
const STRANDED_BEATS = 3;
/** An outage can take this long to notice, and by then it has made the other nodes look dead. */
const COMPANY_BEATS = 10;
/** Long enough to hear a beat of every other node. */
const SETTLE_MS = 1500;

interface Peer {
  readonly sequence: number;
  readonly upSince: number;
  readonly heardAt: number;
  silentBeats: number;
}

type Handler = (body: string, node: string) => void;
/** `died` unless it said goodbye, or it is this node that is cut off. */
type GoneListener = (node: string, died: boolean) => void;

/**
 * Knows the other nodes that can take commands, from a beat that each sends over NOTIFY. Nothing is agreed on: a wrong
 * opinion costs some repeated work, and the expected revision keeps games right.
 */
@Injectable()
export class Peers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly peers = new Map<string, Peer>();
  private readonly handlers = new Map<string, Handler>();
  private readonly meetListeners: (() => void)[] = [];
  private readonly goneListeners: GoneListener[] = [];
  private readonly strandedListeners: (() => void)[] = [];
  private sequence = 0;
  private outageBeats = 0;
  private beatsSinceDeath = Infinity;
  /** The unbroken service of a node that said goodbye, which this node's spell of being up continues. */
  private inherited: { readonly spell: number; readonly upSince: number } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly cluster: ClusterBus,
    private readonly availability: Availability,
  ) {
    cluster.on(TOPIC, (message, node) => this.hear(message, node));
    this.on('hello', (wanted) => wanted === this.self && this.meet());
    this.on('goodbye', (_, node) => this.inheritFrom(node));
  }

  get self(): string {
    return this.cluster.node;
  }

  get isAlone(): boolean {
    return this.peers.size === 0;
  }

  /** Whether this node has been up for long enough to know of the others. */
  get isSettled(): boolean {
    return Date.now() - this.availability.upSince >= SETTLE_MS;
  }

  /** Whether this node has been without storage for a while, and another node may be better off. */
  get isStranded(): boolean {
    const hadCompany = !this.isAlone || this.beatsSinceDeath < COMPANY_BEATS;
    return !this.availability.isUp && this.outageBeats >= STRANDED_BEATS && hadCompany;
  }

  /** Since when some node or other has been able to take commands. */
  get upSince(): number {
    const current = [...this.peers.values()].filter(({ heardAt }) => heardAt >= this.availability.upSince);
    return Math.min(this.ownUpSince, ...current.map(({ upSince }) => upSince));
  }

  others(): string[] {
    return [...this.peers.keys()];
  }

  /** Late with its beat, though not yet taken for dead. */
  isOverdue(node: string): boolean {
    return (this.peers.get(node)?.silentBeats ?? 0) >= OVERDUE_BEATS;
  }

  on(kind: string, handler: Handler): void {
    this.handlers.set(kind, handler);
  }

  /** Told when another node is new, or has missed something: it needs all that this node has told so far. */
  onMeet(listener: () => void): void {
    this.meetListeners.push(listener);
  }

  onGone(listener: GoneListener): void {
    this.goneListeners.push(listener);
  }

  /** Told each second while `isStranded`. */
  onStranded(listener: () => void): void {
    this.strandedListeners.push(listener);
  }

  /** Messages are numbered, so the loss of one leads to `onMeet`. A node without storage keeps silent. */
  tell(kind: string, body = ''): void {
    const message = `${++this.sequence} ${this.ownUpSince} ${kind} ${body}`;
    if (this.timer && this.availability.isUp) void this.cluster.gossip(TOPIC, message);
  }

  leave(): void {
    this.tell('goodbye');
    this.onModuleDestroy();
  }

  onApplicationBootstrap(): void {
    this.timer = setInterval(() => this.beat(), BEAT_MS);
    this.tell('beat');
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private get ownUpSince(): number {
    const { upSince } = this.availability;
    return this.inherited?.spell === upSince ? this.inherited.upSince : upSince;
  }

  private beat(): void {
    this.tell('beat');
    if (this.availability.isUp) {
      this.outageBeats = 0;
      this.beatsSinceDeath++;
    } else this.outageBeats++;
    for (const [node, peer] of this.peers) if (++peer.silentBeats > DEAD_BEATS) this.giveUpOn(node);
    if (this.isStranded) for (const listener of this.strandedListeners) listener();
  }

  private hear(message: string, node: string): void {
    const [, sequence, upSince, kind, body = ''] = MESSAGE.exec(message) ?? [];
    if (!kind || !this.timer) return;
    const isInStep = this.peers.get(node)?.sequence === Number(sequence) - 1;
    this.peers.set(node, { sequence: Number(sequence), upSince: Number(upSince), heardAt: Date.now(), silentBeats: 0 });
    if (!isInStep) {
      this.tell('hello', node);
      this.meet();
    }
    this.handlers.get(kind)?.(body, node);
  }

  private meet(): void {
    for (const listener of this.meetListeners) listener();
  }

  private inheritFrom(node: string): void {
    this.inherited = { spell: this.availability.upSince, upSince: this.upSince };
    this.forget(node, false);
  }

  private giveUpOn(node: string): void {
    const died = this.availability.isUp;
    this.beatsSinceDeath = 0;
    this.forget(node, died);
    // It may have committed a change, such as a ban, and died before it could say so.
    if (died) this.cluster.reportGap();
  }

  private forget(node: string, died: boolean): void {
    this.peers.delete(node);
    for (const listener of this.goneListeners) listener(node, died);
  }
}
