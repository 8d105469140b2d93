import type { VoidableGames, VoidableQuery, VoidBatch, VoidBatchList, VoidPreview } from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';
import { newCommandId } from './random.js';

const playerPath = (playerId: string, rest: string): string => `/admin/players/${encodeURIComponent(playerId)}${rest}`;
const batchPath = (batchId: string, rest = ''): string => `/admin/void-batches/${encodeURIComponent(batchId)}${rest}`;

/** For staff: voiding many games of one player at once. */
export class VoidBatchesApi {
  constructor(private readonly http: Http) {}

  voidable(playerId: string, query: VoidableQuery = {}): Promise<VoidableGames> {
    return this.http.request({ method: 'GET', path: withQuery(playerPath(playerId, '/voidable-games'), query) });
  }

  preview(playerId: string, gameIds: readonly string[]): Promise<VoidPreview> {
    const path = playerPath(playerId, '/void-games/preview');
    return this.http.request({ method: 'POST', path, body: { gameIds }, repeatable: true });
  }

  /** A large batch is still `voiding` when this resolves: follow it with `get`. */
  start(playerId: string, gameIds: readonly string[], note: string): Promise<VoidBatch> {
    const body = { id: newCommandId(), gameIds, note };
    return this.http.request({ method: 'POST', path: playerPath(playerId, '/void-games'), body, repeatable: true });
  }

  ofPlayer(playerId: string): Promise<VoidBatchList> {
    return this.http.request({ method: 'GET', path: playerPath(playerId, '/void-games') });
  }

  get(batchId: string): Promise<VoidBatch> {
    return this.http.request({ method: 'GET', path: batchPath(batchId) });
  }

  undo(batchId: string, note: string): Promise<VoidBatch> {
    return this.http.request({ method: 'POST', path: batchPath(batchId, '/undo'), body: { note }, repeatable: true });
  }
}
