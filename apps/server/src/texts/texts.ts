import type { Transaction } from '@bluffhouse/db';
import type { KeptText, Lookups } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Resources } from '../platform/resources.js';
import { maskRudeWords } from './word-filter.js';

const MISSING_NAME = 'Former player';
const MISSING_TEXT = '[removed]';
const CACHED_CHARACTERS = 16_000_000;
/** Anything longer than this is a host's own file, which the host's filter need not read. */
const MAX_FILTERED_LENGTH = 20_000;

interface Entry {
  readonly plain: string;
  masked?: string;
}

function show(entry: Entry, wordFilter: boolean): string {
  if (!wordFilter || entry.plain.length > MAX_FILTERED_LENGTH) return entry.plain;
  return (entry.masked ??= maskRudeWords(entry.plain));
}

/** Keeps what people type, and joins it and their names into what is served. The log holds only their ids. */
@Injectable()
export class Texts {
  private readonly cache = new LRUCache<string, Entry>({
    max: 100_000,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ plain }) => plain.length + 1,
  });

  constructor(private readonly resources: Resources) {}

  async keep(
    texts: readonly KeptText[],
    owner: { gameId: string; authorId: string | null },
    database: Transaction = this.resources.database,
  ): Promise<void> {
    if (texts.length === 0) return;
    await database.text.createMany({ data: texts.map((text) => ({ ...text, ...owner })) });
    for (const { id, body } of texts) this.cache.set(id, { plain: body });
  }

  /** Drops a player's name, or a text, from this node's cache after it was changed. */
  forget(id: string): void {
    this.cache.delete(id);
  }

  /**
   * Runs `render`, which must be pure, with every name and text that it asks for. It runs again after any were
   * fetched, so only what it really shows is ever loaded.
   */
  async join<T>({ wordFilter }: { wordFilter: boolean }, render: (lookups: Lookups) => T): Promise<T> {
    const fetched = new Map<string, Entry>();
    for (;;) {
      const playerIds = new Set<string>();
      const textIds = new Set<string>();
      const lookUp = (missing: Set<string>, standIn: string) => (id: string) => {
        const entry = fetched.get(id) ?? this.cache.get(id);
        if (!entry) missing.add(id);
        return entry ? show(entry, wordFilter) : standIn;
      };
      const result = render({ nameOf: lookUp(playerIds, MISSING_NAME), readText: lookUp(textIds, MISSING_TEXT) });
      if (playerIds.size + textIds.size === 0) return result;
      for (const [id, plain] of await this.fetch([...playerIds], [...textIds])) {
        const entry = { plain };
        fetched.set(id, entry);
        this.cache.set(id, entry);
      }
    }
  }

  private async fetch(playerIds: string[], textIds: string[]): Promise<Map<string, string>> {
    const { player, text } = this.resources.database;
    const [players, texts] = await Promise.all([
      playerIds.length ? player.findMany({ where: { id: { in: playerIds } }, select: { id: true, name: true } }) : [],
      textIds.length ? text.findMany({ where: { id: { in: textIds } }, select: { id: true, body: true } }) : [],
    ]);
    return new Map([
      ...playerIds.map((id) => [id, MISSING_NAME] as const),
      ...textIds.map((id) => [id, MISSING_TEXT] as const),
      ...players.map(({ id, name }) => [id, name] as const),
      ...texts.map(({ id, body }) => [id, body] as const),
    ]);
  }
}
