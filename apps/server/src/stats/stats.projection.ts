import { publish } from '../feed/publish.js';
import type { Resources } from '../platform/resources.js';
import type { Projection } from '../projections/projection.js';
import { feedItemsOf } from './fold/feed-items.js';
import { OpenStreams } from './fold/open-streams.js';
import { readEndings } from './fold/read-endings.js';
import { storeEndings } from './fold/store-endings.js';

export const STATS_PROJECTION = 'stats';

export function statsProjection({ store }: Pick<Resources, 'store'>): Projection {
  const open = new OpenStreams(store);
  return {
    name: STATS_PROJECTION,
    version: 3,

    // Deleting millions of rows one by one would outlast a transaction's time.
    clear: (transaction) => transaction.$executeRaw`
      truncate read.stat_history, read.stat_games, read.stat_players, read.stat_ratings, read.stat_rivals, read.stat_site`,

    async apply(transaction, events) {
      const news = await readEndings(open, events);
      const counted = await storeEndings(transaction, news);
      // Only here is it known what a game did to ratings at its own place in the log.
      await publish(
        transaction,
        news.flatMap((each, index) => feedItemsOf(each, counted[index] ?? null)),
      );
    },
  };
}
