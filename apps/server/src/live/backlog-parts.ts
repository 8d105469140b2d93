import type { EventView, View } from '@bluffhouse/contracts';
import { itemsInPieces, listInPieces } from '../platform/json-pieces.js';
import type { Part } from './live-socket.js';

type Pages = AsyncIterable<EventView[]>;

const updateUpToEvents = (view: View): string =>
  `{"type":"update","gameId":"${view.id}","view":${JSON.stringify(view)},"events":`;

/** `backlog` messages, and then the view. It stops early once nobody wants the rest. */
export async function* asPages(view: View, pages: Pages, isWanted: () => boolean): AsyncGenerator<Part> {
  for await (const events of itemsInPieces(pages)) {
    yield { text: `{"type":"backlog","gameId":"${view.id}","events":[${events}]}`, endsMessage: true };
    if (!isWanted()) return;
  }
  yield { text: `${updateUpToEvents(view)}[]}`, endsMessage: true };
}

/** One `update`, in fragments that the client's WebSocket joins. */
export async function* asOneUpdate(view: View, pages: Pages): AsyncGenerator<Part> {
  for await (const text of listInPieces(updateUpToEvents(view), pages, '')) yield { text, endsMessage: false };
  yield { text: '}', endsMessage: true };
}
