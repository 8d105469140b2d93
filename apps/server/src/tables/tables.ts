import { setImmediate } from 'node:timers/promises';
import { findGame } from '@bluffhouse/catalog';
import { replay, type Decided, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { NO_STREAM, type StreamEvent } from '@bluffhouse/event-store';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { asRecorded, endsAppend, GameLog } from './game-log.js';
import { gameNotFound } from './game-not-found.js';
import { TableCache, type CachedTable } from './table-cache.js';

const FOLDED_AT_ONCE = 1000;

/** Other tables play on while a long game is loaded. */
async function fold(events: readonly RecordedEvent[], from: Table | null): Promise<Table | null> {
  let table = from;
  for (let start = 0; start < events.length; start += FOLDED_AT_ONCE) {
    if (start > 0) await setImmediate();
    table = replay(events.slice(start, start + FOLDED_AT_ONCE), findGame, table);
  }
  return table;
}

/** Holds games in memory, keeps them up with the log, and runs each game's work in turn. */
@Injectable()
export class Tables implements OnApplicationShutdown {
  private readonly cache = new TableCache((gameId) => this.events.emit('table-forgotten', gameId));
  private readonly leftToOthers = new LRUCache<string, true>({ max: 20_000 });
  private readonly queue = new KeyedQueue();
  private moments = 0;

  constructor(
    private readonly events: NodeEvents,
    private readonly log: GameLog,
    private readonly resources: Resources,
  ) {}

  /** The game as the store has it now, or null if there is none. */
  find(gameId: string): Promise<Table | null> {
    return this.inTurn(gameId, async (askedAt) => (await this.asOf(gameId, askedAt))?.table ?? null);
  }

  current(gameId: string): Promise<Table> {
    return this.withCurrent(gameId, (table) => table);
  }

  /** Runs `use` on the game as the store has it now; no change is published until it is done. */
  withCurrent<T>(gameId: string, use: (table: Table) => Promise<T> | T): Promise<T> {
    return this.inTurn(gameId, async (askedAt) => {
      const cached = await this.asOf(gameId, askedAt);
      if (!cached) throw gameNotFound();
      return use(cached.table);
    });
  }

  /** The game as this node last saw it, if it is in memory. */
  peek(gameId: string): Table | undefined {
    return this.cache.peek(gameId)?.table;
  }

  inMemory(): Table[] {
    return this.cache.all().map(({ table }) => table);
  }

  /** In memory, or on its way there: a read that is under way may have missed what has just landed. */
  isInMemory(gameId: string): boolean {
    return this.cache.peek(gameId) !== undefined || this.queue.isBusy(gameId);
  }

  /** The games that have work under way, such as a first read. */
  inHand(): string[] {
    return this.queue.busyKeys();
  }

  /** Counts as a use of a game, if it is in memory. */
  keep(gameId: string): boolean {
    return this.cache.get(gameId) !== undefined;
  }

  /** Whether this node has stopped following a game, whose clock and bots are then another node's to run. */
  isLeftToOthers(gameId: string): boolean {
    return this.leftToOthers.has(gameId);
  }

  /**
   * Publishes events that were seen in the log, or without any, whatever the store has. If nobody here has had a use
   * for the game for a while, the events show that another node is running it, and it is left to that one.
   */
  follow(gameId: string, isViewed: () => boolean, given?: readonly StreamEvent[]): Promise<unknown> {
    return this.inTurn(gameId, async () => {
      const cached = isViewed() ? this.cache.get(gameId) : this.cache.peek(gameId);
      if (!cached || !given) return (cached || isViewed()) && this.catchUp(gameId);
      const unseen = given.filter(({ revision }) => revision > cached.table.revision);
      const last = unseen.at(-1);
      if (!last) return false;
      const isUnused = performance.now() - cached.usedAt > this.resources.timing.keepUnusedMs;
      if (isUnused && !cached.isInDoubt && !isViewed()) return this.leaveToOthers(gameId);
      if (last.revision !== cached.table.revision + unseen.length || !endsAppend(last)) return this.catchUp(gameId);
      const events = unseen.map(asRecorded);
      const table = await fold(events, cached.table);
      return table && this.publish(cached, { table, events }, cached.currentAt);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.queue.drain();
  }

  /** Runs `work` after the game's earlier work. The methods below are only for such work. */
  inTurn<T>(gameId: string, work: (askedAt: number) => Promise<T>): Promise<T> {
    const askedAt = this.moment();
    return this.queue.run(gameId, () => work(askedAt));
  }

  /** A clock that counts from 1. Whatever the store is asked after a moment holds all that was acknowledged before it. */
  moment(): number {
    return ++this.moments;
  }

  cached(gameId: string): CachedTable | undefined {
    return this.cache.get(gameId);
  }

  /** Those who waited their turn together share one read, or need none after an append. */
  async asOf(gameId: string, moment: number): Promise<CachedTable | null> {
    const cached = this.cache.get(gameId);
    return cached && cached.currentAt > moment ? cached : this.catchUp(gameId);
  }

  /** Reads and publishes whatever memory lacks. */
  async catchUp(gameId: string): Promise<CachedTable | null> {
    const cached = this.cache.peek(gameId) ?? null;
    const readAt = this.moment();
    const events = await this.log.read(gameId, cached?.table.revision ?? NO_STREAM);
    const table = events.length > 0 && (await fold(events, cached?.table ?? null));
    if (table) return this.publish(cached, { table, events }, readAt);
    if (cached) cached.currentAt = readAt;
    return cached;
  }

  /** Takes durable events into memory, and tells the node of them: pushes, clocks and bots. */
  async publish(
    earlier: CachedTable | null,
    { table, events }: Pick<Decided, 'table' | 'events'>,
    currentAt: number,
  ): Promise<CachedTable> {
    if (!earlier) this.leftToOthers.delete(table.id);
    const cached = this.cache.keep(earlier, table, events, currentAt);
    await this.events.emitAndWait('table-changed', table, events);
    return cached;
  }

  /** An append may yet land. If it does, no other node knows that the game's clock and bots need running. */
  noteDoubt(gameId: string): void {
    const cached = this.cache.peek(gameId);
    if (cached) cached.isInDoubt = true;
  }

  private leaveToOthers(gameId: string): void {
    this.cache.drop(gameId);
    this.leftToOthers.set(gameId, true);
    this.events.emit('table-forgotten', gameId);
  }
}
