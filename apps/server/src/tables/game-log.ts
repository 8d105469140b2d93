import { randomUUID } from 'node:crypto';
import type { EventMetadata, RecordedEvent } from '@bluffhouse/engine';
import type { StreamEvent } from '@bluffhouse/event-store';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { readInPages } from './game-source.js';

const STREAM_PREFIX = 'game-';

export const streamOf = (gameId: string): string => STREAM_PREFIX + gameId;

export const gameIdOf = ({ stream }: Pick<StreamEvent, 'stream'>): string | null =>
  stream.startsWith(STREAM_PREFIX) ? stream.slice(STREAM_PREFIX.length) : null;

export const asRecorded = ({ revision, type, data, metadata }: StreamEvent): RecordedEvent => ({
  revision,
  type,
  data,
  metadata: metadata as EventMetadata,
});

/**
 * A table must never be folded from half of an append, and a subscription may stop anywhere. Neither store says where
 * an append ends, so its last event has a UUID of version 8, and the others of version 4.
 */
const VERSION_AT = 14;
const LAST_VERSION = '8';

function eventId(isLast: boolean): string {
  const id = randomUUID();
  return isLast ? id.slice(0, VERSION_AT) + LAST_VERSION + id.slice(VERSION_AT + 1) : id;
}

/** False for all that an older release has written. */
export const endsAppend = ({ id }: StreamEvent): boolean => id[VERSION_AT] === LAST_VERSION;

/** One stream per game. */
@Injectable()
export class GameLog {
  constructor(private readonly resources: Resources) {}

  read(gameId: string, after: number): Promise<RecordedEvent[]> {
    return readInPages((...page) => this.readPage(gameId, ...page), after);
  }

  async readPage(gameId: string, after: number, limit: number): Promise<RecordedEvent[]> {
    const { store, health } = this.resources;
    return (await health.unlessLogAway(() => store.readStream(streamOf(gameId), after, limit))).map(asRecorded);
  }

  append(gameId: string, expectedRevision: number, events: readonly RecordedEvent[]): Promise<void> {
    const stored = events.map(({ type, data, metadata }, index) => ({
      id: eventId(index === events.length - 1),
      type,
      data,
      metadata,
    }));
    const { store, health } = this.resources;
    return health.unlessLogAway(() => store.append(streamOf(gameId), expectedRevision, stored));
  }
}
