import { tableSizes } from '@bluffhouse/contracts';
import { digestOf } from '@bluffhouse/engine';
import { standingsOf } from './standings.js';
import { SwapSearch } from './swap-search.js';
import type { Tournament } from './tournament.js';

/** Each outweighs all that comes after it: keeping a pair apart, a repeated meeting, and nearness in the standings. */
const COST = { apart: 1e10, repeat: 1e6 };

export type Pair = readonly [string, string];

export interface Draw {
  /** Any random string. The same one gives the same seating. */
  readonly lot: string;
  /** Players who should not share a table. A pair that is listed twice weighs double. */
  readonly apart: readonly Pair[];
}

function byLot<T>(items: readonly T[], ticketOf: (item: T) => string): T[] {
  const drawn = items.map((item) => ({ item, ticket: digestOf(ticketOf(item)) }));
  return drawn.sort((a, b) => (a.ticket < b.ticket ? -1 : 1)).map(({ item }) => item);
}

function costsOf(playerIds: readonly string[], { rounds }: Tournament, apart: readonly Pair[]): Float64Array {
  const { length } = playerIds;
  const places = new Map(playerIds.map((playerId, place) => [playerId, place]));
  const costs = new Float64Array(length * length);
  const charge = (group: readonly string[], cost: number): void => {
    const present = group.flatMap((playerId) => places.get(playerId) ?? []);
    for (const a of present) {
      for (const b of present) if (a !== b) costs[a * length + b] = (costs[a * length + b] ?? 0) + cost;
    }
  };
  for (const { playerIds: met } of rounds.flat()) charge(met, COST.repeat);
  for (const pair of apart) charge(pair, COST.apart);
  return costs;
}

/** The next round's tables, the leaders' first, each by seat. None if fewer than two could play. */
export function seatNextRound(tournament: Tournament, { lot, apart }: Draw): string[][] {
  const { rounds, plan } = tournament;
  const isFinal = rounds.length === plan.rounds;
  const present = standingsOf(tournament).filter(({ withdrawn, forfeited }) => !withdrawn && !(isFinal && forfeited));
  if (present.length < 2) return [];
  const playerIds = byLot(present, ({ playerId }) => `${lot} place ${playerId}`)
    .sort((a, b) => a.rank - b.rank)
    .map(({ playerId }) => playerId);
  const inSeats = (table: readonly string[]): string[] => byLot(table, (playerId) => `${lot} seat ${playerId}`);
  if (isFinal) return [inSeats(playerIds.slice(0, plan.tableSize))];

  const sizes = tableSizes(playerIds.length, plan.tableSize);
  const home = sizes.flatMap((size, table) => new Array<number>(size).fill(table));
  const at = new SwapSearch(home, costsOf(playerIds, tournament, apart)).run();
  return sizes.map((_, table) => inSeats(playerIds.filter((_, place) => at[place] === table)));
}
