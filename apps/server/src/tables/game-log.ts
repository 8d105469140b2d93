import { randomUUID } from 'node:crypto';
import type { EventMetadata, RecordedEvent } from '@bluffhouse/engine';
import type { StreamEvent } from '@bluffhouse/event-store';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { readInPages } from './game-source.js';

const STREAM_PREFIX = 'game-';

export const streamOf = (gameId: string): string => STREAM_PREFIX + gameId;

export const gameIdOf = ({ stream }: StreamEvent): string | null =>
  stream.startsWith(STREAM_PREFIX) ? stream.slice(STREAM_PREFIX.length) : null;

export const asRecorded = ({ revision, type, data, metadata }: StreamEvent): RecordedEvent => ({
  revision,
  type,
  data,
  metadata: metadata as EventMetadata,
});

/** One stream per game. */
@Injectable()
export class GameLog {
  constructor(private readonly resources: Resources) {}

  read(gameId: string, after: number): Promise<RecordedEvent[]> {
    return readInPages((...page) => this.readPage(...page), gameId, after);
  }

  async readPage(gameId: string, after: number, limit: number): Promise<RecordedEvent[]> {
    const { store, health } = this.resources;
    return (await health.unlessLogAway(() => store.readStream(streamOf(gameId), after, limit))).map(asRecorded);
  }

  append(gameId: string, expectedRevision: number, events: readonly RecordedEvent[]): Promise<void> {
    const stored = events.map(({ type, data, metadata }) => ({ id: randomUUID(), type, data, metadata }));
    const { store, health } = this.resources;
    return health.unlessLogAway(() => store.append(streamOf(gameId), expectedRevision, stored));
  }
}
