import type { Resources } from '../platform/resources.js';
import type { Projection } from '../projections/projection.js';
import { readEndings } from './fold/read-endings.js';
import { storeEndings } from './fold/store-endings.js';

export const STATS_PROJECTION = 'stats';

export const statsProjection = ({ store }: Pick<Resources, 'store'>): Projection => ({
  name: STATS_PROJECTION,
  version: 1,
  gatherMs: 200,

  // Deleting millions of rows one by one would outlast a transaction's time.
  clear: (transaction) => transaction.$executeRaw`
    truncate read.stat_history, read.stat_games, read.stat_players, read.stat_ratings, read.stat_rivals, read.stat_site`,

  apply: async (transaction, events) => storeEndings(transaction, await readEndings(store, events)),
});
