import { findGame } from '@bluffhouse/catalog';
import type { Transaction } from '@bluffhouse/db';
import { discountFor, sharedHandsIn, type PairEvidence, type TableEvent } from '@bluffhouse/engine';
import { v5 } from 'uuid';
import type { Resources } from '../platform/resources.js';
import { put, take } from '../projections/bulk.js';
import type { Projection } from '../projections/projection.js';
import { OpenStreams } from '../stats/fold/open-streams.js';
import { readEndedStreams, type EndedStream } from '../stats/fold/read-endings.js';
import { asRecorded } from '../tables/game-log.js';
import { followOpenGames, type Endings } from './open-games.js';
import { NO_EVIDENCE, withGame, type Evidence, type PairGame } from './pair-evidence.js';

export const FAIR_PLAY_PROJECTION = 'fair-play';

interface Pair extends Evidence {
  readonly id: string;
  readonly playerIds: readonly string[];
}

/** What a game says of one pair, and how many other games of theirs were in play when it ended. */
type Weighed = PairEvidence & Omit<PairGame, 'number' | 'discount' | 'sides'> & { readonly openGames: number };

function weigh({ cause, stream }: EndedStream, endings: Endings): Weighed[] {
  const events = stream.map(asRecorded);
  const { gameId, game } = (events[0] as TableEvent<'GameCreated'>).data;
  const startedAt = new Date(events.find(({ type }) => type === 'GameStarted')?.metadata.at ?? '');
  const endedAt = new Date(asRecorded(cause).metadata.at);
  return sharedHandsIn(events, findGame).map(({ playerIds, sides }) => {
    const openGames = endings.get(cause)?.filter((people) => playerIds.every((id) => people.includes(id))).length ?? 0;
    const pairId = v5(`shared-hands ${playerIds.join(' ')}`, v5.URL);
    return { pairId, playerIds, sides, gameId, game, startedAt, endedAt, openGames };
  });
}

async function store(transaction: Transaction, weighed: readonly Weighed[]): Promise<void> {
  if (weighed.length === 0) return;
  const stored = await take<Pair>(transaction, 'fair_play_pairs', new Set(weighed.map(({ pairId }) => pairId)));
  const pairs = new Map(stored.map((pair) => [pair.id, pair]));
  const games = weighed.map(({ playerIds, openGames, ...rest }): PairGame => {
    const before = pairs.get(rest.pairId) ?? NO_EVIDENCE;
    const number = before.games + 1;
    const game = { ...rest, number, discount: discountFor(number, openGames) };
    pairs.set(game.pairId, { id: game.pairId, playerIds, ...withGame(before, game) });
    return game;
  });
  await put(transaction, 'fair_play_pairs', pairs.values());
  await put(transaction, 'fair_play_games', games);
}

/** Weighs each game once, when its play ends. No later ruling changes what the dice showed. */
export function fairPlayProjection(resources: Pick<Resources, 'store'>): Projection {
  const open = new OpenStreams(resources.store);
  return {
    name: FAIR_PLAY_PROJECTION,
    version: 1,

    clear: (transaction) => transaction.$executeRaw`
      truncate read.fair_play_open_games, read.fair_play_pairs, read.fair_play_games`,

    async apply(transaction, batch) {
      const endings = await followOpenGames(transaction, batch);
      const ended = await readEndedStreams(open, batch, (cause) => endings.has(cause));
      const weighed = ended.flatMap((each) => weigh(each, endings));
      await store(transaction, weighed);
    },
  };
}
