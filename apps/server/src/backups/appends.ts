import type { EventStore, Position, StreamEvent } from '@bluffhouse/event-store';
import { tournamentIdOf } from '../platform/tournament-streams.js';
import { asRecorded, gameIdOf } from '../tables/game-log.js';
import type { Append } from './format.js';

const EVENTS_AT_ONCE = 1000;

/** The stores do not say where an append ends, but it holds the events of one command. */
function isSameAppend(earlier: StreamEvent, later: StreamEvent): boolean {
  const [one, other] = [asRecorded(earlier).metadata, asRecorded(later).metadata];
  return earlier.stream === later.stream && one.commandId === other.commandId && one.at === other.at;
}

const appendOf = ([first, ...others]: readonly [StreamEvent, ...StreamEvent[]]): Append => ({
  stream: first.stream,
  revision: first.revision,
  events: [first, ...others].map(({ id, type, data, metadata }) => ({ id, type, data, metadata })),
});

/** The events of games and tournaments, up to and with `head`. An EventStoreDB may also hold other programs'. */
export async function* ownEventsUpTo(store: EventStore, head: Position | null): AsyncIterable<StreamEvent> {
  for (let after: Position | null = null; after !== head;) {
    const events = await store.readAll(after, EVENTS_AT_ONCE);
    if (events.length === 0) throw new Error(`The log has no event at position ${head}, which was its end.`);
    for (const event of events) {
      if (gameIdOf(event) ?? tournamentIdOf(event)) yield event;
      after = event.position;
      if (after === head) break;
    }
  }
}

/** The log in order and in whole appends, up to the one that holds `head`. */
export async function* appendsUpTo(store: EventStore, head: Position | null): AsyncIterable<Append> {
  let open: [StreamEvent, ...StreamEvent[]] | undefined;
  for await (const event of ownEventsUpTo(store, head)) {
    if (open && isSameAppend(open[0], event)) {
      open.push(event);
    } else {
      if (open) yield appendOf(open);
      open = [event];
    }
  }
  if (!open) return;
  // Only the reading of a stream is promised never to end inside an append.
  const [first] = open;
  const later = await store.readStream(first.stream, first.revision + open.length - 1);
  yield appendOf([...open, ...later.filter((event) => isSameAppend(first, event))]);
}
