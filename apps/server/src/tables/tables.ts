import { findGame } from '@bluffhouse/catalog';
import { notFound, Refusal, type Actor } from '@bluffhouse/contracts';
import { replay, type Decided, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { NO_STREAM, RevisionConflictError } from '@bluffhouse/event-store';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Disk } from '../platform/disk.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { NodeEvents } from '../platform/node-events.js';
import { Texts } from '../texts/texts.js';
import { GameLog } from './game-log.js';
import { TableCache, type CachedTable } from './table-cache.js';

/** Each conflict means that another node's command went in, so this is far more than a full table needs. */
const MAX_TRIES = 32;

export interface CommandSource {
  readonly actor: Actor;
  readonly commandId: string;
}

/** Bots and clocks never repeat an id, so only people's ids are remembered. */
const keyOf = ({ actor, commandId }: CommandSource): string | null =>
  'playerId' in actor ? actor.playerId + commandId : null;

export const gameNotFound = (): Refusal => notFound('game-not-found', 'There is no such game.');

/** Holds games in memory and runs each game's work in turn. Between nodes, the expected revision is the lock. */
@Injectable()
export class Tables implements OnApplicationShutdown {
  private readonly cache = new TableCache();
  private readonly queue = new KeyedQueue();
  private moments = 0;

  constructor(
    private readonly events: NodeEvents,
    private readonly log: GameLog,
    private readonly texts: Texts,
    private readonly disk: Disk,
  ) {}

  /** The game as the store has it now, or null if there is none. */
  find(gameId: string): Promise<Table | null> {
    const askedAt = this.moment();
    return this.queue.run(gameId, async () => (await this.asOf(gameId, askedAt))?.table ?? null);
  }

  current(gameId: string): Promise<Table> {
    return this.withCurrent(gameId, (table) => table);
  }

  /** Runs `use` on the game as the store has it now; no listener hears of a change until it is done. */
  withCurrent<T>(gameId: string, use: (table: Table) => Promise<T> | T): Promise<T> {
    const askedAt = this.moment();
    return this.queue.run(gameId, async () => {
      const game = await this.asOf(gameId, askedAt);
      if (!game) throw gameNotFound();
      return use(game.table);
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

  /** Brings listeners up to a revision that was seen in the log. */
  async reach(gameId: string, revision: number): Promise<void> {
    const isBehind = (): boolean => (this.cache.peek(gameId)?.table.revision ?? NO_STREAM) < revision;
    if (isBehind()) await this.queue.run(gameId, async () => isBehind() && (await this.catchUp(gameId)));
  }

  /**
   * Decides and stores one command, once, and resolves when its events are durable.
   * `decide` gets null if the game does not exist, and may be called again with a newer table.
   */
  execute(
    gameId: string,
    source: CommandSource,
    decide: (table: Table | null) => Promise<Decided> | Decided,
  ): Promise<Table> {
    const key = keyOf(source);
    const askedAt = this.moment();
    return this.queue.run(gameId, async () => {
      let game = this.cache.get(gameId) ?? (await this.catchUp(gameId));
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        if (key && game?.commandKeys.has(key)) return game.table;
        let outcome: Decided | Refusal;
        try {
          outcome = await decide(game?.table ?? null);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          outcome = error;
        }
        const changes = !(outcome instanceof Refusal) && outcome.events.length > 0 ? outcome : null;
        if (changes && (await this.store(gameId, game, source, changes))) return changes.table;
        // Only an append proves that the table was current, so anything else is checked against the store.
        const decidedOn = game?.table.revision;
        if (changes) game = await this.catchUp(gameId);
        else if (game) game = await this.asOf(gameId, askedAt);
        if (changes || game?.table.revision !== decidedOn) continue;
        if (outcome instanceof Refusal) throw outcome;
        return outcome.table;
      }
      throw new Refusal(503, 'table-contended', 'The table is very busy. Please send that again.', 1);
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.queue.drain();
  }

  /** A clock that only counts. Whatever the store is asked after a moment holds all that was acknowledged before it. */
  private moment(): number {
    return ++this.moments;
  }

  /** Those who waited their turn together share one read, or need none after an append. */
  private async asOf(gameId: string, moment: number): Promise<CachedTable | null> {
    const game = this.cache.get(gameId);
    return game && game.currentAt > moment ? game : this.catchUp(gameId);
  }

  /** False if another node got there first. */
  private async store(
    gameId: string,
    game: CachedTable | null,
    { actor }: CommandSource,
    decided: Decided,
  ): Promise<boolean> {
    if (decided.texts.length > 0) {
      await this.texts.keep(decided.texts, { gameId, authorId: 'playerId' in actor ? actor.playerId : null });
    }
    const sentAt = this.moment();
    try {
      this.disk.checkRoom();
      await this.log.append(gameId, game?.table.revision ?? NO_STREAM, decided.events);
    } catch (error) {
      if (error instanceof RevisionConflictError) return false;
      // The append may yet land, so memory can no longer be trusted.
      this.cache.drop(gameId);
      throw this.disk.explain(error);
    }
    await this.adopt(game, decided.table, decided.events, sentAt);
    return true;
  }

  private async catchUp(gameId: string): Promise<CachedTable | null> {
    const game = this.cache.get(gameId) ?? null;
    const readAt = this.moment();
    const events = await this.log.read(gameId, game?.table.revision ?? NO_STREAM);
    const table = events.length > 0 && replay(events, findGame, game?.table);
    if (table) return this.adopt(game, table, events, readAt);
    if (game) game.currentAt = readAt;
    return game;
  }

  private async adopt(
    earlier: CachedTable | null,
    table: Table,
    events: readonly RecordedEvent[],
    currentAt: number,
  ): Promise<CachedTable> {
    const game = { table, currentAt, commandKeys: earlier?.commandKeys ?? new Set<string>() };
    for (const { metadata } of events) {
      const key = keyOf(metadata);
      if (key) game.commandKeys.add(key);
    }
    this.cache.keep(game);
    await this.events.emitAndWait('table-changed', table, events);
    return game;
  }
}
