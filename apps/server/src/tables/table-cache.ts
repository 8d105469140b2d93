import { hasEnded, type Table } from '@bluffhouse/engine';
import { LRUCache } from 'lru-cache';

const MAX_OPEN = 5000;
/** An ended game is wanted for a little while longer: for its results, a rematch or a dispute. */
const MAX_ENDED = 500;

export interface CachedTable {
  readonly table: Table;
  readonly commandKeys: Set<string>;
  /** The table holds all that the store held at this moment; see `Tables.moment`. */
  currentAt: number;
}

/** The games in memory. Ended ones have a room of their own, so they never push out one that is being played. */
export class TableCache {
  private readonly open = new LRUCache<string, CachedTable>({ max: MAX_OPEN });
  private readonly ended = new LRUCache<string, CachedTable>({ max: MAX_ENDED });

  get(gameId: string): CachedTable | undefined {
    return this.open.get(gameId) ?? this.ended.get(gameId);
  }

  /** Unlike `get`, this does not count as a use. */
  peek(gameId: string): CachedTable | undefined {
    return this.open.peek(gameId) ?? this.ended.peek(gameId);
  }

  all(): CachedTable[] {
    return [...this.open.values(), ...this.ended.values()];
  }

  keep(game: CachedTable): void {
    const { id } = game.table;
    if (!hasEnded(game.table)) return void this.open.set(id, game);
    this.open.delete(id);
    this.ended.set(id, game);
  }

  drop(gameId: string): void {
    this.open.delete(gameId);
    this.ended.delete(gameId);
  }
}
