import type { View } from '@bluffhouse/contracts';
import { isTableEvent, type RecordedEvent } from '../events.js';
import { evolve } from '../evolve.js';
import type { FindGame, Game, GameEvent } from '../game.js';
import { stateInForce } from '../rulings.js';
import { hasEnded, type Table } from '../table.js';
import { upcast } from '../versions.js';
import { viewTable, type Lookups } from '../view.js';

/** An event, and the table just after it. */
export interface Moment {
  readonly event: RecordedEvent;
  readonly table: Table;
  readonly sealed: boolean;
}

/** As much of a game as may be replayed now. */
export interface History {
  /** By revision. */
  readonly moments: readonly Moment[];
  readonly last: Moment;
  readonly status: Table['status'];
  readonly live: boolean;
}

function fold(events: readonly RecordedEvent[], findGame: FindGame, unsealed = events): Moment[] {
  let table: Table | null = null;
  return events.map((stored, revision) => {
    table = evolve(table, stored, findGame);
    return { event: upcast(stored, table.game.upcasters), table, sealed: stored !== unsealed[revision] };
  });
}

/** Nothing is dealt until after the start, so that much can be shown before the first reveal. */
function horizonOf(events: readonly RecordedEvent[], game: Game): number {
  const last = events.findLastIndex((event: GameEvent) =>
    isTableEvent(event) ? event.type === 'GameStarted' : game.replay.isReveal(event),
  );
  return last < 0 ? events.length - 1 : last;
}

function seal(events: readonly RecordedEvent[], game: Game): RecordedEvent[] {
  const played = events.filter((event) => !isTableEvent(event));
  const sealed = game.replay.seal?.(played) ?? played;
  const swaps = new Map(played.map((event, index) => [event, sealed[index]?.data ?? {}]));
  return events.map((event) => {
    const data = event.revision === 0 ? { ...event.data, seed: null } : (swaps.get(event) ?? event.data);
    return data === event.data ? event : { ...event, data };
  });
}

/**
 * The one door for replays. A live game is cut off at its last reveal and folded again without the secrets that it
 * still keeps, so nothing that is made from its history can give one away. Null for an empty stream.
 */
export function historyOf(stream: readonly RecordedEvent[], findGame: FindGame): History | null {
  let moments = fold(stream, findGame);
  const now = moments.at(-1)?.table;
  if (!now) return null;
  const live = !hasEnded(now);
  if (live) {
    const all = moments.map(({ event }) => event);
    const shown = all.slice(0, horizonOf(all, now.game) + 1);
    moments = fold(seal(shown, now.game), findGame, shown);
  }
  const last = moments.at(-1);
  return last ? { moments, last, status: now.status, live } : null;
}

/** Whoever holds a seat at each revision, or one player wherever they sit, or an eye on every secret. */
export type Eyes = { readonly seat: number } | { readonly playerId: string } | 'all';

/** A seat that is empty at that moment sees what a spectator does. */
export function viewThrough(table: Table, eyes: Eyes, lookups: Lookups): View {
  if (eyes !== 'all') {
    return viewTable(table, 'seat' in eyes ? (table.seats[eyes.seat]?.playerId ?? null) : eyes.playerId, lookups);
  }
  const { game, ranks, code } = table;
  const state = stateInForce(table);
  return {
    ...viewTable(table, null, lookups),
    code,
    state: state && game.replay.viewAll(state, lookups.readText, ranks),
  };
}
