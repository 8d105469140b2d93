import { hasEnded, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { LRUCache } from 'lru-cache';
import type { CommandSource } from './context.js';
import { countChange, type Changes } from './growth.js';

const MAX_OPEN = 5000;
/** An ended game is wanted for a little while longer: for its results, a rematch or a dispute. */
const MAX_ENDED = 500;

export interface CachedTable {
  readonly table: Table;
  readonly commandKeys: Set<string>;
  readonly changes: Changes;
  /** The table holds all that the store held at this moment; see `Tables.moment`. */
  currentAt: number;
  /** When this node last had a use for it, on `performance.now()`'s clock. */
  usedAt: number;
  /** The next events may be this node's own, from an append whose outcome is unknown. */
  isInDoubt: boolean;
}

/** Bots and clocks never repeat an id, so only people's ids are remembered. */
export const commandKeyOf = ({ actor, commandId }: CommandSource): string | null =>
  'playerId' in actor ? actor.playerId + commandId : null;

/** Whether the game's stream has this command already. */
export function hasTaken({ commandKeys }: CachedTable, source: CommandSource): boolean {
  const key = commandKeyOf(source);
  return key !== null && commandKeys.has(key);
}

/** The games in memory. Ended ones have a room of their own, so they never push out one that is being played. */
export class TableCache {
  private readonly open: LRUCache<string, CachedTable>;
  private readonly ended: LRUCache<string, CachedTable>;

  constructor(onPushedOut: (gameId: string) => void) {
    const disposeAfter = (_: CachedTable, gameId: string, reason: LRUCache.DisposeReason): void => {
      if (reason === 'evict') onPushedOut(gameId);
    };
    this.open = new LRUCache({ max: MAX_OPEN, disposeAfter });
    this.ended = new LRUCache({ max: MAX_ENDED, disposeAfter });
  }

  get(gameId: string): CachedTable | undefined {
    const cached = this.open.get(gameId) ?? this.ended.get(gameId);
    if (cached) cached.usedAt = performance.now();
    return cached;
  }

  /** Unlike `get`, this does not count as a use. */
  peek(gameId: string): CachedTable | undefined {
    return this.open.peek(gameId) ?? this.ended.peek(gameId);
  }

  all(): CachedTable[] {
    return [...this.open.values(), ...this.ended.values()];
  }

  /** `events` are those that led from `earlier` to `table`. */
  keep(earlier: CachedTable | null, table: Table, events: readonly RecordedEvent[], currentAt: number): CachedTable {
    const {
      commandKeys = new Set<string>(),
      changes = new Map<string, number>(),
      usedAt = performance.now(),
    } = earlier ?? {};
    const cached = { table, currentAt, commandKeys, changes, usedAt, isInDoubt: false };
    for (const event of events) {
      countChange(changes, event);
      const key = commandKeyOf(event.metadata);
      if (key) cached.commandKeys.add(key);
    }
    if (hasEnded(table)) {
      this.open.delete(table.id);
      this.ended.set(table.id, cached);
    } else this.open.set(table.id, cached);
    return cached;
  }

  drop(gameId: string): void {
    this.open.delete(gameId);
    this.ended.delete(gameId);
  }
}
