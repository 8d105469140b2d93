import { findGame } from '@bluffhouse/catalog';
import { notFound, Refusal, type Actor } from '@bluffhouse/contracts';
import { replay, type Decided, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { NO_STREAM, RevisionConflictError } from '@bluffhouse/event-store';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { GameLog } from './game-log.js';

const MAX_HOT_GAMES = 5000;
/** Each conflict means that another node's command went in, so this is far more than a full table needs. */
const MAX_TRIES = 32;

export interface CommandSource {
  readonly actor: Actor;
  readonly commandId: string;
}

/** Told of durable events, in order, before the game's next command runs. After a reload it gets old ones again. */
export type TableListener = (table: Table, events: readonly RecordedEvent[]) => Promise<void> | void;

interface HotGame {
  readonly table: Table;
  readonly commandKeys: Set<string>;
}

/** Bots and clocks never repeat an id, so only people's ids are remembered. */
const keyOf = ({ actor, commandId }: CommandSource): string | null =>
  'playerId' in actor ? actor.playerId + commandId : null;

export const gameNotFound = (): Refusal => notFound('game-not-found', 'There is no such game.');

/** Holds hot games in memory and runs each game's work in turn. Between nodes, the expected revision is the lock. */
@Injectable()
export class Tables implements OnApplicationShutdown {
  private readonly hot = new LRUCache<string, HotGame>({ max: MAX_HOT_GAMES });
  private readonly queue = new KeyedQueue();
  private readonly listeners: TableListener[] = [];

  constructor(
    private readonly resources: Resources,
    private readonly log: GameLog,
    private readonly texts: Texts,
  ) {}

  listen(listener: TableListener): void {
    this.listeners.push(listener);
  }

  /** The game as the store has it now, or null if there is none. */
  find(gameId: string): Promise<Table | null> {
    return this.queue.run(gameId, async () => (await this.catchUp(gameId))?.table ?? null);
  }

  current(gameId: string): Promise<Table> {
    return this.withCurrent(gameId, (table) => table);
  }

  /** Runs `use` on the game as the store has it now; no listener hears of a change until it is done. */
  withCurrent<T>(gameId: string, use: (table: Table) => Promise<T> | T): Promise<T> {
    return this.queue.run(gameId, async () => {
      const game = await this.catchUp(gameId);
      if (!game) throw gameNotFound();
      return use(game.table);
    });
  }

  /** The game as this node last saw it, if it is in memory. */
  peek(gameId: string): Table | undefined {
    return this.hot.peek(gameId)?.table;
  }

  inMemory(): Table[] {
    return [...this.hot.values()].map(({ table }) => table);
  }

  isHot(gameId: string): boolean {
    return this.hot.has(gameId);
  }

  /** Brings listeners up to a revision that was seen in the log. */
  async reach(gameId: string, revision: number): Promise<void> {
    const isBehind = (): boolean => (this.hot.peek(gameId)?.table.revision ?? NO_STREAM) < revision;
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
    return this.queue.run(gameId, async () => {
      const cached = this.hot.get(gameId);
      let game = cached ?? (await this.catchUp(gameId));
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
        if (changes || cached) game = await this.catchUp(gameId);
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

  /** False if another node got there first. */
  private async store(
    gameId: string,
    game: HotGame | null,
    { actor }: CommandSource,
    decided: Decided,
  ): Promise<boolean> {
    await this.texts.keep(decided.texts, { gameId, authorId: 'playerId' in actor ? actor.playerId : null });
    try {
      await this.log.append(gameId, game?.table.revision ?? NO_STREAM, decided.events);
    } catch (error) {
      if (error instanceof RevisionConflictError) return false;
      // The append may yet land, so memory can no longer be trusted.
      this.hot.delete(gameId);
      throw error;
    }
    await this.adopt(game, decided.table, decided.events);
    return true;
  }

  private async catchUp(gameId: string): Promise<HotGame | null> {
    const game = this.hot.get(gameId) ?? null;
    const events = await this.log.read(gameId, game?.table.revision ?? NO_STREAM);
    const table = events.length > 0 && replay(events, findGame, game?.table);
    return table ? this.adopt(game, table, events) : game;
  }

  private async adopt(earlier: HotGame | null, table: Table, events: readonly RecordedEvent[]): Promise<HotGame> {
    const game = { table, commandKeys: earlier?.commandKeys ?? new Set<string>() };
    for (const { metadata } of events) {
      const key = keyOf(metadata);
      if (key) game.commandKeys.add(key);
    }
    this.hot.set(table.id, game);
    for (const listener of this.listeners) {
      try {
        await listener(table, events);
      } catch (error) {
        logFailure(this.resources.logger, 'A table listener failed', error, { gameId: table.id });
      }
    }
    return game;
  }
}
