import { Prisma, type Transaction } from '@bluffhouse/db';
import { type KeptText, type Lookups, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { sessionEnded } from '../http/auth/sessions.js';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { isStrangerTo } from './hidden-names.js';
import { partKeys } from './lines.js';
import { MISSING_TEXT, renderLoading, type Entry, type Reading, type Render, type TextOwner } from './lookups.js';
import { isLongDeck, readLines } from './read-lines.js';
import { FORMER_PLAYER, shownName } from './shown-name.js';

const CACHED_CHARACTERS = 16_000_000;
const FOREIGN_KEY_BROKEN = 'P2003';
const NAME_HOLDER = { id: true, name: true, username: true, role: true, ownerId: true, pageHidden: true } as const;
const NOBODY = new Map<string, never>();

/** What everybody is served, and what each of those is served whose own name or words are masked in it. */
export interface ForAll<T> {
  readonly shared: T;
  readonly own: ReadonlyMap<string, T>;
}

export const forReader = <T>({ shared, own }: ForAll<T>, readerId: string | null): T =>
  own.get(readerId ?? '') ?? shared;

/** A big screen reads as nobody, in the browser of `callerId`. */
export const readingOf = (table: Table, readerId: string | null, callerId = readerId): Reading => ({
  wordFilter: table.settings.wordFilter,
  readerId,
  isStranger: isStrangerTo(table, callerId),
});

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
    for (const { id, kind, body } of texts) this.remember(id, { plain: body, kind, ...owner });
  }

  /**
   * Call it after committing a change to a name, its holder's role or page, or a text, with the id of the player, or of the text and its game.
   * Every node then reads them afresh, and open tables are told.
   */
  announce(...ids: string[]): Promise<void> {
    return this.cluster.send('texts', ...ids);
  }

  /** Runs `render` with every name and text that it asks for. It may run several times, and so must be pure. */
  join<T>(reading: Reading, render: (lookups: Lookups) => T): Promise<T> {
    return this.withEntries((lookupsFor) => render(lookupsFor(reading)));
  }

  joinForStaff<T>(render: (lookups: Lookups) => T): Promise<T> {
    return this.join({ wordFilter: false, asTyped: true }, render);
  }

  /** For a push to many: renders once for all, and again for each reader whose own name or words that masked. */
  joinForAll<T>(reading: Reading, render: (lookups: Lookups, readerId?: string) => T): Promise<ForAll<T>> {
    return this.withEntries((lookupsFor) => {
      const maskedAuthors: string[] = [];
      const shared = render(lookupsFor(reading, maskedAuthors));
      if (maskedAuthors.length === 0) return { shared, own: NOBODY };
      const renderOwn = (readerId: string): [string, T] => [
        readerId,
        render(lookupsFor({ ...reading, readerId }), readerId),
      ];
      return { shared, own: new Map([...new Set(maskedAuthors)].map(renderOwn)) };
    });
  }

  /** For a join on another thread. They are read afresh and not cached, so a replay pushes out no table's texts. */
  async entries(playerIds: string[], textIds: string[]): Promise<[string, Entry][]> {
    return [...(await this.fetch(playerIds, textIds))];
  }

  private withEntries<T>(render: Render<T>): Promise<T> {
    const fetched = new Map<string, Entry>();
    const load = async (playerIds: string[], textIds: string[]): Promise<void> => {
      const changesBefore = this.changes;
      const entries = await this.fetch(playerIds, textIds);
      if (this.changes !== changesBefore) return fetched.clear();
      for (const [id, entry] of entries) {
        fetched.set(id, entry);
        this.remember(id, entry);
      }
    };
    return renderLoading((id) => fetched.get(id) ?? this.cache.get(id), load, render);
  }

  private remember(id: string, entry: Entry): void {
    if (!isLongDeck(entry)) this.cache.set(id, entry);
  }

  private async fetch(playerIds: string[], textKeys: string[]): Promise<Map<string, Entry>> {
    const { database } = this.resources;
    const { player, text } = database;
    const { wholeIds: textIds, lines } = partKeys(textKeys);
    const [players, texts, parts] = await Promise.all([
      playerIds.length ? player.findMany({ where: { id: { in: playerIds } }, select: NAME_HOLDER }) : [],
      textIds.length ? text.findMany({ where: { id: { in: textIds } }, omit: { createdAt: true } }) : [],
      Promise.all([...lines].map(([id, numbers]) => readLines(database, id, numbers))),
    ]);
    return new Map<string, Entry>([
      ...playerIds.map((id) => [id, { plain: FORMER_PLAYER }] as const),
      ...textIds.map((id) => [id, { plain: MISSING_TEXT }] as const),
      ...players.map(
        ({ id, pageHidden, ...holder }) => [id, { plain: shownName(holder), authorId: id, pageHidden }] as const,
      ),
      ...texts.map(({ id, body, ...rest }) => [id, { plain: body, ...rest }] as const),
      ...parts.flat(),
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
    this.cache.forEach(({ gameId, authorId, aboutId, lineOf }, id) => {
      if (!ids.has(authorId ?? '') && !ids.has(aboutId ?? '') && !ids.has(lineOf ?? '')) return;
      changed.add(id);
      if (gameId) changed.add(gameId);
    });
    for (const id of changed) this.cache.delete(id);
    return changed;
  }
}
