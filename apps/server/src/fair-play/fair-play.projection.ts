import type { TableEvent } from '@bluffhouse/engine';
import type { LogEvent } from '@bluffhouse/event-store';
import { LRUCache } from 'lru-cache';
import type { Resources } from '../platform/resources.js';
import type { Projection } from '../projections/projection.js';
import { OpenStreams } from '../stats/fold/open-streams.js';
import { readEndedStreams } from '../stats/fold/read-endings.js';
import { followOpenGames } from './shared-hands/open-games.js';
import { storePairs } from './shared-hands/store-pairs.js';
import { storeRuns } from './thrown-games/store-runs.js';

export const FAIR_PLAY_PROJECTION = 'fair-play';

/** Weighs each game once, when its play ends. No later ruling changes what was played. */
export function fairPlayProjection(resources: Pick<Resources, 'store'>): Projection {
  const open = new OpenStreams(resources.store);
  /** It only spares reading a stream, so it may forget. */
  const unrated = new LRUCache<string, true>({ max: 20_000 });
  const mayBeRated = ({ type, stream }: LogEvent): boolean => type === 'GameFinished' && !unrated.has(stream);
  return {
    name: FAIR_PLAY_PROJECTION,
    version: 2,

    clear: (transaction) => transaction.$executeRaw`
      truncate read.fair_play_open_games, read.fair_play_pairs, read.fair_play_games, read.thrown_players, read.thrown_runs`,

    async apply(transaction, batch) {
      for (const { type, data, stream } of batch) {
        if (type === 'GameStarted' && !(data as TableEvent<'GameStarted'>['data']).rated) unrated.set(stream, true);
      }
      const endings = await followOpenGames(transaction, batch);
      const ended = await readEndedStreams(open, batch, (cause) => endings.has(cause) || mayBeRated(cause));
      await storePairs(transaction, ended, endings);
      await storeRuns(transaction, ended);
    },
  };
}
