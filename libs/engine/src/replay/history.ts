import type { View } from '@bluffhouse/contracts';
import { isTableEvent, type RecordedEvent } from '../events.js';
import { evolve } from '../evolve.js';
import type { FindGame, Game, GameEvent } from '../game.js';
import { stateInForce } from '../rulings.js';
import { hasEnded, peopleOf, type Table } from '../table.js';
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

const isSentBy = ({ metadata: { actor } }: RecordedEvent, playerId: string): boolean =>
  actor.kind === 'player' && actor.playerId === playerId;

function seal(
  events: readonly RecordedEvent[],
  game: Game,
  isSpared?: (event: RecordedEvent) => boolean,
): RecordedEvent[] {
  const played = events.filter((event) => !isTableEvent(event));
  const sealed = game.replay.seal?.(played) ?? played;
  const swaps = new Map(played.map((event, index) => [event, sealed[index]?.data ?? {}]));
  return events.map((event) => {
    const data = swaps.get(event) ?? event.data;
    return data === event.data || isSpared?.(event) ? event : { ...event, data };
  });
}

const withoutSeed = (event: RecordedEvent): RecordedEvent =>
  event.revision === 0 ? { ...event, data: { ...event.data, seed: null } } : event;

/**
 * The one door for replays. A live game is cut off at its last reveal and folded again without the secrets that it
 * still keeps, so nothing that is made from its history can give one away. If `staffId` played in a game whose secrets
 * outlast it, the others' secrets stay out after its end too. Null for an empty stream.
 */
export function historyOf(stream: readonly RecordedEvent[], findGame: FindGame, staffId?: string): History | null {
  let moments = fold(stream, findGame);
  const now = moments.at(-1)?.table;
  if (!now) return null;
  const live = !hasEnded(now);
  const all = moments.map(({ event }) => event);
  if (live) {
    const shown = all.slice(0, horizonOf(all, now.game) + 1);
    moments = fold(seal(shown, now.game).map(withoutSeed), findGame, shown);
  } else if (staffId && !now.game.replay.secretsEndWithGame && peopleOf(now).includes(staffId)) {
    const sealed = seal(all, now.game, (event) => isSentBy(event, staffId));
    moments = fold(sealed, findGame, all);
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
