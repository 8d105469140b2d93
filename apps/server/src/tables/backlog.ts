import type { EventView } from '@bluffhouse/contracts';
import { viewEvent, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Limits } from '../limits/limits.js';
import { Turns } from '../platform/turns.js';
import { readingOf, Texts } from '../texts/texts.js';
import { GameLog } from './game-log.js';

const EVENTS_A_PAGE = 100;
/** A request for more events than this counts towards the rate `backlog`. */
const LONG_BACKLOG = 1000;

export interface BacklogRequest {
  readonly callerId: string;
  readonly viewer: string | null;
  readonly after: number;
  readonly limit?: number;
  readonly eventTypes?: readonly string[];
}

/** Serves a game's past events through one viewer's filter, a page at a time, so that play goes on between pages. */
@Injectable()
export class Backlog {
  private readonly turns = new Turns({ atOnce: 4, eachAtOnce: 1 });

  constructor(
    private readonly texts: Texts,
    private readonly log: GameLog,
    private readonly limits: Limits,
  ) {}

  /** Up to the table's own revision. A page is read only when it is asked for. */
  async open(table: Table, request: BacklogRequest): Promise<AsyncIterable<EventView[]>> {
    const { callerId, after, limit = Infinity } = request;
    const last = Math.min(table.revision, after + limit);
    if (last - after > LONG_BACKLOG) await this.limits.spend('backlog', { playerId: callerId });
    return this.pages(table, request, last);
  }

  private async *pages(table: Table, request: BacklogRequest, last: number): AsyncGenerator<EventView[]> {
    const { callerId, viewer, eventTypes } = request;
    const reading = readingOf(table, viewer, callerId);
    for (let after = request.after; after < last; after += EVENTS_A_PAGE) {
      yield this.turns.run(callerId, async () => {
        const page = await this.log.readPage(table.id, after, Math.min(EVENTS_A_PAGE, last - after));
        const events = eventTypes ? page.filter(({ type }) => eventTypes.includes(type)) : page;
        return this.texts.join(reading, (lookups) => events.map((each) => viewEvent(table, each, viewer, lookups)));
      });
    }
  }
}
