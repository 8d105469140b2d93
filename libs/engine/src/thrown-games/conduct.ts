import type { RecordedEvent, TableEvent } from '../events.js';
import { finishedGameOf, type Counters } from '../stats.js';
import type { Table } from '../table.js';
import type { LongShot, SeatPlay } from './hooks.js';

/** Anyone makes a wild move now and then. It is a sign from one in this many occasions. */
const LONG_SHOT_SHARE = 3;
const LEAST_MISSED_CLOCKS = 2;

/** Whether a seat's player may have meant to lose. */
export interface Conduct {
  /** The round in which they forfeited, or last missed a clock if they did so in most of theirs. */
  readonly walkedOutIn: number | null;
  /** Their worst, if they made many. */
  readonly longShot: LongShot | null;
  readonly figures: Counters;
}

const NO_PLAY: SeatPlay = { occasions: 0, longShots: [], figures: {} };

function walkedOutIn(table: Table, events: readonly RecordedEvent[], seat: number, occasions: number): number | null {
  const lapses = events.filter((event) => {
    const { type, data } = event as unknown as TableEvent;
    if (type === 'ClockExpired') return data.seats.includes(seat);
    return (type === 'PlayerWentAway' || type === 'HostForfeited') && data.seat === seat;
  });
  const missed = lapses.filter(({ type }) => type === 'ClockExpired').length;
  const hasWalkedOut = table.result?.forfeited.includes(seat) || missed >= Math.max(LEAST_MISSED_CLOCKS, occasions);
  return hasWalkedOut ? (lapses.at(-1)?.metadata.round ?? table.progress.round) : null;
}

/** By seat; none unless the game is finished. `events` are those that `table` was folded from. */
export function conductIn(table: Table, events: readonly RecordedEvent[]): Conduct[] {
  const finished = finishedGameOf(table, events);
  if (!finished) return [];
  const plays = table.game.thrownGames?.plays(finished) ?? [];
  return table.seats.map((_, seat) => {
    const { occasions, longShots, figures } = plays[seat] ?? NO_PLAY;
    return {
      walkedOutIn: walkedOutIn(table, events, seat, occasions),
      longShot: LONG_SHOT_SHARE * longShots.length >= occasions ? (longShots[0] ?? null) : null,
      figures,
    };
  });
}
