import type { GameEvent, GameTypes, RoundRuling } from './game.js';
import { isTableEvent, type RecordedEvent } from './events.js';
import { stateInForce } from './rulings.js';
import type { Table } from './table.js';
import { upcast } from './versions.js';

/** One of a game's own events, and whether a person's command made it, rather than a bot's or the clock's. */
export type PlayedEvent<Event extends GameEvent> = Event & { readonly byPerson: boolean };

export interface FinishedGame<T extends GameTypes> {
  readonly options: T['options'];
  /** As rescored by the rulings in force. */
  readonly state: T['state'];
  readonly events: readonly PlayedEvent<T['event']>[];
  readonly rulings: readonly RoundRuling[];
}

/** Whole numbers that add up over games. One that is left out is 0. */
export type Counters = Readonly<Record<string, number>>;

export interface SeatFacts {
  readonly counters: Counters;
  /** By opponent's seat: how often they had a chance to fool this player, and how often they did. */
  readonly tries: readonly number[];
  readonly fooled: readonly number[];
}

/** Collects the facts of one game. */
export class FactSheet<Counter extends string> {
  readonly seats: { counters: Record<string, number>; tries: number[]; fooled: number[] }[];

  constructor(seatCount: number) {
    const zeros = (): number[] => new Array<number>(seatCount).fill(0);
    this.seats = Array.from({ length: seatCount }, () => ({ counters: {}, tries: zeros(), fooled: zeros() }));
  }

  add(seat: number, counter: Counter, amount: number | boolean = 1): void {
    const counters = this.seats[seat]?.counters;
    if (counters && amount) counters[counter] = (counters[counter] ?? 0) + Number(amount);
  }

  tryToFool(liar: number, victim: number, worked: boolean): void {
    const facts = this.seats[victim];
    if (!facts) return;
    facts.tries[liar] = (facts.tries[liar] ?? 0) + 1;
    facts.fooled[liar] = (facts.fooled[liar] ?? 0) + Number(worked);
  }
}

/** What a game adds to the stats that every game has. After a change here, raise the stats projection's version. */
export interface GameStats<T extends GameTypes> {
  /** Every counter that `facts` may give. */
  readonly counters: readonly string[];
  /** By seat. It may use nothing that was not revealed in play. */
  facts(game: FinishedGame<T>): readonly SeatFacts[];
  readonly variations: readonly { readonly id: string; readonly title: string; isOn(options: T['options']): boolean }[];
}

/** Null unless the game is finished and stands. `events` are those that `table` was folded from. */
export function finishedGameOf(table: Table, events: readonly RecordedEvent[]): FinishedGame<GameTypes> | null {
  const { game, options, rulings } = table;
  const state = stateInForce(table);
  if (!state || table.status !== 'finished') return null;
  const played = events
    .filter((event) => !isTableEvent(event))
    .map((event) => upcast(event, game.upcasters))
    .map(({ type, data, metadata }) => ({ type, data, byPerson: metadata.actor.kind === 'player' }));
  return { options, state, events: played, rulings };
}

/** By seat; none unless the game is finished and stands. */
export function factsOf(table: Table, events: readonly RecordedEvent[]): readonly SeatFacts[] {
  const finished = finishedGameOf(table, events);
  return (finished && table.game.stats?.facts(finished)) ?? [];
}
