import { ALL_GAMES, findGame } from '@bluffhouse/catalog';
import { evolve, upcast, type Table, type Upcaster } from '@bluffhouse/engine';
import type { LogEvent, StreamEvent } from '@bluffhouse/event-store';
import { BadEvent } from '../../projections/projection.js';
import { asRecorded, gameIdOf } from '../../tables/game-log.js';
import { endingOf, type Ending } from './ended-game.js';
import type { OpenStreams } from './open-streams.js';

const MAY_END_OR_AMEND = new Set(['GameFinished', 'GameClosed', 'RulingMade']);

/** For each type of event, the most versions that any game knows. */
const KNOWN_EVENTS: Record<string, readonly Upcaster[]> = Object.fromEntries(
  ALL_GAMES.flatMap((game) => Object.entries(game.upcasters))
    .sort(([, a], [, b]) => a.length - b.length)
    .map(([type, steps]) => [type, steps.map(() => (data: object) => data)]),
);

/** An event that ends or amends a game, and the game as it leaves it. */
export interface News {
  readonly cause: LogEvent;
  readonly table: Table;
  /** Null for a lobby that closes, and for a ruling after which play goes on. */
  readonly ending: Ending | null;
  readonly at: Date;
}

function fold(stream: readonly StreamEvent[]): Table | null {
  let table: Table | null = null;
  for (const event of stream) {
    try {
      table = evolve(table, asRecorded(event), findGame);
    } catch (error) {
      throw new BadEvent(event, error);
    }
  }
  return table;
}

/** A game's stream, up to the event that ends or amends it and no further. */
export interface EndedStream {
  readonly cause: LogEvent;
  readonly stream: readonly StreamEvent[];
}

/** Reads each game that a batch ends or amends. One that is not wanted is never fetched. */
export async function readEndedStreams(
  open: OpenStreams,
  batch: readonly LogEvent[],
  isWanted: (cause: LogEvent) => boolean = () => true,
): Promise<EndedStream[]> {
  const events = batch.filter(gameIdOf);
  // An event that this release cannot read stops the projection now, rather than when its game ends.
  for (const event of events) upcast(asRecorded(event), KNOWN_EVENTS);
  const causes = events.filter(({ type }) => MAY_END_OR_AMEND.has(type));
  const wanted = causes.filter(isWanted);
  const streams = await open.take(events, new Set(wanted.map(({ stream }) => stream)));
  for (const { stream } of causes) open.forget(stream);
  return wanted.map((cause) => {
    const stream = streams.get(cause.stream) ?? [];
    if (stream.length <= cause.revision) throw new Error(`${cause.stream} ends before revision ${cause.revision}.`);
    return { cause, stream: stream.slice(0, cause.revision + 1) };
  });
}

/** Replays each game that a batch ends or amends. */
export async function readEndings(open: OpenStreams, batch: readonly LogEvent[]): Promise<News[]> {
  return (await readEndedStreams(open, batch)).flatMap(({ cause, stream }) => {
    const table = fold(stream);
    const at = new Date(asRecorded(cause).metadata.at);
    return table ? [{ cause, table, ending: endingOf(table, stream.map(asRecorded)), at }] : [];
  });
}
