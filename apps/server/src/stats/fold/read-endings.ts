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

/** A game that ended, or whose end a ruling amended, and when. */
export interface News {
  readonly ending: Ending;
  readonly at: Date;
}

function fold(stream: readonly StreamEvent[]): Ending | null {
  let table: Table | null = null;
  for (const event of stream) {
    try {
      table = evolve(table, asRecorded(event), findGame);
    } catch (error) {
      throw new BadEvent(event, error);
    }
  }
  return table && endingOf(table, stream.map(asRecorded));
}

/** Replays each game that a batch ends or amends, up to that event and no further. */
export async function readEndings(open: OpenStreams, batch: readonly LogEvent[]): Promise<News[]> {
  const events = batch.filter(gameIdOf);
  // An event that this release cannot read stops the projection now, rather than when its game ends.
  for (const event of events) upcast(asRecorded(event), KNOWN_EVENTS);
  const causes = events.filter(({ type }) => MAY_END_OR_AMEND.has(type));
  const streams = await open.take(events, new Set(causes.map(({ stream }) => stream)));
  return causes.flatMap((cause) => {
    const stream = streams.get(cause.stream) ?? [];
    if (stream.length <= cause.revision) throw new Error(`${cause.stream} ends before revision ${cause.revision}.`);
    const ending = fold(stream.slice(0, cause.revision + 1));
    return ending ? [{ ending, at: new Date(asRecorded(cause).metadata.at) }] : [];
  });
}
