import { isTableEvent, type RecordedEvent, type TableEventType } from '../events.js';
import { applyEvent, evolve } from '../evolve.js';
import type { FindGame } from '../game.js';
import { isPresentHuman, peopleOf, type Table } from '../table.js';
import { upcast } from '../versions.js';
import type { Fit, MoveDetail, Opening } from './hooks.js';
import { addSums, NO_SUMS, sumsOfMove, type Sums } from './strength.js';

/** A move is worth showing if it suits the other hand this many times better than it does the average hand. */
const TELLING_RATIO = 2;
const TELLING_PER_SIDE = 2;

const SEATING: ReadonlySet<string> = new Set<TableEventType>([
  ...(['OptionsChanged', 'PlayerJoined', 'BotAdded', 'PlayerLeft', 'GameStarted'] as const),
  ...(['PlayerWentAway', 'PlayerReturned', 'SeatHandedOver'] as const),
]);

export interface TellingMove {
  readonly round: number;
  /** In whole hundredths. */
  readonly ratio: number;
  readonly detail: MoveDetail;
}

/** What one player's openings say of their knowing the other's hand. */
export interface Side {
  /** How many they made themselves. */
  readonly moves: number;
  readonly sums: Sums;
  /** The most telling first. */
  readonly telling: readonly TellingMove[];
}

export interface PairEvidence {
  /** In alphabetical order, which `sides` follows. */
  readonly playerIds: readonly [string, string];
  readonly sides: readonly [Side, Side];
}

const NO_SIDE: Side = { moves: 0, sums: NO_SUMS, telling: [] };

/** One of the game's own events, with the seats and options as they were then. */
interface SeatedEvent {
  readonly event: RecordedEvent;
  readonly table: Table;
}

/** Folds only who sits where, which is many times cheaper than a replay. */
function seat([first, ...rest]: readonly RecordedEvent[], findGame: FindGame): { table: Table; played: SeatedEvent[] } {
  if (!first) throw new Error('The stream is empty.');
  let table = evolve(null, first, findGame);
  const played: SeatedEvent[] = [];
  for (const stored of rest) {
    const event = upcast(stored, table.game.upcasters);
    if (SEATING.has(event.type)) table = applyEvent(table, event, event.metadata);
    else if (!isTableEvent(event)) played.push({ event, table });
  }
  return { table, played };
}

/** Whether the person who was dealt the hand made the move, with every seat still in the same hands. */
function isOwnMove(moverId: string, dealt: Table, made: SeatedEvent | undefined): boolean {
  const actor = made?.event.metadata.actor;
  const isSeatedAlike = made?.table.replacedIds.length === dealt.replacedIds.length;
  return isSeatedAlike && actor?.kind === 'player' && actor.playerId === moverId;
}

/**
 * An opening that was a person's to make, and that they did not make, counts as the worst possible fit. Otherwise a
 * host who dislikes their own hand could prevent it, and keep only the rounds that look bad for the opener.
 */
function withOpening({ moves, sums, telling }: Side, { round }: Opening, fit: Fit | null): Side {
  const added = { moves: moves + Number(fit !== null), sums: addSums(sums, sumsOfMove(fit?.ratio ?? 0)), telling };
  if (!fit || fit.ratio < TELLING_RATIO) return added;
  const all = [...telling, { round, ratio: Math.floor(100 * fit.ratio), detail: fit.detail }];
  return { ...added, telling: all.sort((a, b) => b.ratio - a.ratio).slice(0, TELLING_PER_SIDE) };
}

/** For every two people who sat at a game that has ended. None if its kind of game has no such test. */
export function sharedHandsIn(events: readonly RecordedEvent[], findGame: FindGame): PairEvidence[] {
  const { table, played } = seat(events, findGame);
  const { game, options } = table;
  if (!game.sharedHands || !table.state) return [];

  const sides = new Map<string, Side>();
  const sideOf = (moverId: string, otherId: string): Side => sides.get(`${moverId} ${otherId}`) ?? NO_SIDE;
  const gameEvents = played.map(({ event }) => event);
  for (const opening of game.sharedHands.openings(options, gameEvents)) {
    // Who counts is settled at the deal, before anyone has seen a hand.
    const dealt = played[opening.dealtAt]?.table;
    const mover = dealt?.seats[opening.seat];
    if (!dealt || !mover || !isPresentHuman(mover)) continue;
    const move = opening.move && isOwnMove(mover.playerId, dealt, played[opening.move.at]) ? opening.move : null;
    for (const otherSeat of opening.others) {
      const other = dealt.seats[otherSeat];
      if (!other || other.bot) continue;
      const side = withOpening(sideOf(mover.playerId, other.playerId), opening, move && move.fitTo(otherSeat));
      sides.set(`${mover.playerId} ${other.playerId}`, side);
    }
  }

  const people = peopleOf(table).sort();
  return people.flatMap((a, index) =>
    people.slice(index + 1).map((b): PairEvidence => ({ playerIds: [a, b], sides: [sideOf(a, b), sideOf(b, a)] })),
  );
}
