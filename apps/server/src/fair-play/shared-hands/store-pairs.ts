import { findGame } from '@bluffhouse/catalog';
import type { Transaction } from '@bluffhouse/db';
import { discountFor, sharedHandsIn, type PairEvidence, type TableEvent } from '@bluffhouse/engine';
import { put, take } from '../../projections/bulk.js';
import type { EndedStream } from '../../stats/fold/read-endings.js';
import { asRecorded } from '../../tables/game-log.js';
import type { Endings } from './open-games.js';
import { NO_EVIDENCE, pairIdOf, withGame, type Evidence, type PairGame } from './pair-evidence.js';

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
    return { pairId: pairIdOf(playerIds), playerIds, sides, gameId, game, startedAt, endedAt, openGames };
  });
}

export async function storePairs(
  transaction: Transaction,
  ended: readonly EndedStream[],
  endings: Endings,
): Promise<void> {
  const weighed = ended.flatMap((each) => (endings.has(each.cause) ? weigh(each, endings) : []));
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
