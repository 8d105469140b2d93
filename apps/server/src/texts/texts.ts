import { Prisma, type Transaction } from '@bluffhouse/db';
import { PRIVATE_NOTE, type KeptText, type Lookups } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { sessionEnded } from '../http/auth/sessions.js';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { maskRudeWords } from './word-filter.js';

const MISSING_NAME = 'Former player';
const MISSING_TEXT = '[removed]';
const HIDDEN_TEXT = '[hidden by a moderator]';
const CACHED_CHARACTERS = 16_000_000;
/** Anything longer than this is a host's own file, which the host's filter need not read. */
const MAX_FILTERED_LENGTH = 20_000;
const FOREIGN_KEY_BROKEN = 'P2003';

export interface TextOwner {
  readonly gameId: string | null;
  readonly authorId: string | null;
  /** The player whom a report's comment or a sanction's reason is about. Erasing them erases it too. */
  readonly aboutId?: string | null;
}

interface Entry extends Partial<TextOwner> {
  readonly plain: string;
  readonly kind?: string;
  readonly hidden?: boolean;
  masked?: string;
}

interface Reading {
  readonly wordFilter: boolean;
  /** For staff: text reads as it was typed, even if it is hidden or filtered. */
  readonly asTyped?: boolean;
  /** Who is really reading, when that may not be the player whose view is made. */
  readonly readerId?: string;
}

function show(entry: Entry, { wordFilter, asTyped, readerId }: Reading, viewerId?: string | null): string {
  if (entry.kind === PRIVATE_NOTE && (!entry.authorId || entry.authorId !== (readerId ?? viewerId))) return '';
  if (asTyped) return entry.plain;
  if (entry.hidden) return HIDDEN_TEXT;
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
  /** What was read or written before a change must not be believed after it. */
  private changes = 0;

  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
    private readonly events: NodeEvents,
  ) {
    cluster.on('texts', (ids) => this.forget(new Set(ids)));
    events.on('messages-missed', () => this.forget(null));
  }

  async keep(
    texts: readonly KeptText[],
    owner: TextOwner,
    database: Transaction = this.resources.database,
  ): Promise<void> {
    if (texts.length === 0) return;
    const changesBefore = this.changes;
    try {
      await database.text.createMany({ data: texts.map((text) => ({ ...text, ...owner })) });
    } catch (error) {
      const isErased = error instanceof Prisma.PrismaClientKnownRequestError && error.code === FOREIGN_KEY_BROKEN;
      throw isErased ? sessionEnded() : error;
    }
    if (this.changes !== changesBefore) return;
    for (const { id, kind, body } of texts) this.cache.set(id, { plain: body, kind, ...owner });
  }

  /**
   * Call it after committing a change to a name or a text, with the id of the player, or of the text and its game.
   * Every node then reads them afresh, and open tables are told.
   */
  announce(...ids: string[]): Promise<void> {
    return this.cluster.send('texts', ...ids);
  }

  /**
   * Runs `render`, which must be pure, with every name and text that it asks for. It runs again after any were
   * fetched, so only what it really shows is ever loaded.
   */
  async join<T>(reading: Reading, render: (lookups: Lookups) => T): Promise<T> {
    const fetched = new Map<string, Entry>();
    for (;;) {
      const playerIds = new Set<string>();
      const textIds = new Set<string>();
      const lookUp = (missing: Set<string>, standIn: string) => (id: string, viewerId?: string | null) => {
        const entry = fetched.get(id) ?? this.cache.get(id);
        if (!entry) missing.add(id);
        return entry ? show(entry, reading, viewerId) : standIn;
      };
      const result = render({ nameOf: lookUp(playerIds, MISSING_NAME), readText: lookUp(textIds, MISSING_TEXT) });
      if (playerIds.size + textIds.size === 0) return result;
      const changesBefore = this.changes;
      const entries = await this.fetch([...playerIds], [...textIds]);
      if (this.changes !== changesBefore) {
        fetched.clear();
        continue;
      }
      for (const [id, entry] of entries) {
        fetched.set(id, entry);
        this.cache.set(id, entry);
      }
    }
  }

  joinForStaff<T>(render: (lookups: Lookups) => T): Promise<T> {
    return this.join({ wordFilter: false, asTyped: true }, render);
  }

  private async fetch(playerIds: string[], textIds: string[]): Promise<Map<string, Entry>> {
    const { player, text } = this.resources.database;
    const [players, texts] = await Promise.all([
      playerIds.length ? player.findMany({ where: { id: { in: playerIds } }, select: { id: true, name: true } }) : [],
      textIds.length ? text.findMany({ where: { id: { in: textIds } }, omit: { createdAt: true } }) : [],
    ]);
    return new Map<string, Entry>([
      ...playerIds.map((id) => [id, { plain: MISSING_NAME }] as const),
      ...textIds.map((id) => [id, { plain: MISSING_TEXT }] as const),
      ...players.map(({ id, name }) => [id, { plain: name }] as const),
      ...texts.map(({ id, body, ...rest }) => [id, { plain: body, ...rest }] as const),
    ]);
  }

  private async forget(ids: ReadonlySet<string> | null): Promise<void> {
    this.changes++;
    if (!ids) this.cache.clear();
    const changed = ids && this.drop(ids);
    await this.events.emitAndWait('texts-changed', changed);
  }

  /** A player takes with them all that they wrote and all that is about them. */
  private drop(ids: ReadonlySet<string>): Set<string> {
    const changed = new Set(ids);
    this.cache.forEach(({ gameId, authorId, aboutId }, id) => {
      if (!ids.has(authorId ?? '') && !ids.has(aboutId ?? '')) return;
      changed.add(id);
      if (gameId) changed.add(gameId);
    });
    for (const id of changed) this.cache.delete(id);
    return changed;
  }
}
