import { setImmediate } from 'node:timers/promises';
import { findGame } from '@bluffhouse/catalog';
import { replay, type Decided, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { NodeEvents } from '../platform/node-events.js';
import { GameLog } from './game-log.js';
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
  private readonly cache = new TableCache();
  private readonly queue = new KeyedQueue();
  private moments = 0;

  constructor(
    private readonly events: NodeEvents,
    private readonly log: GameLog,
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

  /** Publishes what is missing up to a revision that was seen in the log. */
  async reach(gameId: string, revision: number): Promise<void> {
    const isBehind = (): boolean => (this.peek(gameId)?.revision ?? NO_STREAM) < revision;
    if (isBehind()) await this.inTurn(gameId, async () => isBehind() && (await this.catchUp(gameId)));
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
    const cached = this.cache.get(gameId) ?? null;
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
    const cached = this.cache.keep(earlier, table, events, currentAt);
    await this.events.emitAndWait('table-changed', table, events);
    return cached;
  }

  drop(gameId: string): void {
    this.cache.drop(gameId);
  }
}
