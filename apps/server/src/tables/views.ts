import { MAX_SEATS, type EventView, type View } from '@bluffhouse/contracts';
import {
  peopleOf,
  seatOf,
  viewEvent,
  viewsOf,
  viewTable,
  type Lookups,
  type RecordedEvent,
  type SplitView,
  type Table,
} from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import type { Reading } from '../texts/lookups.js';
import { readingOf, Texts } from '../texts/texts.js';
import { GameLog } from './game-log.js';

/** Someone who has seen a game up to a revision. */
export interface Onlooker {
  readonly viewer: string | null;
  readonly revision: number;
  /** The table as they last saw it. */
  readonly table: Table;
  readonly takesChanges: boolean;
  /** They came to a public game after its end. Whoever watched it end keeps the names that they saw. */
  readonly isStranger: boolean;
}

/** Updates that are alike have the very same `view`, and others never do. */
export interface Update<To> {
  readonly to: To;
  /**
   * What they last saw, if they take changes. It is made again, since views that are kept from move to move fill the
   * heap's old space. A name or text that has changed meanwhile is new in both, and reaches them as `revised`.
   */
  readonly before: SplitView | undefined;
  readonly view: SplitView;
  readonly events: EventView[];
}

const involvedIn = (table: Table, events: readonly RecordedEvent[]): Set<string> =>
  new Set([
    ...peopleOf(table),
    ...events.flatMap(({ metadata: { actor } }) => ('playerId' in actor ? actor.playerId : [])),
  ]);

function updatesOf<To extends Onlooker>(
  table: Table,
  onlookers: readonly To[],
  known: readonly RecordedEvent[],
  lookups: Lookups,
): Update<To>[] {
  const viewFor = viewsOf(table, lookups);
  let earlier: { table: Table; viewFor: typeof viewFor } | undefined;
  const updateFor = (to: To, viewer: string | null): Update<To> => {
    if (to.takesChanges && earlier?.table !== to.table) {
      earlier = { table: to.table, viewFor: viewsOf(to.table, lookups) };
    }
    const before = to.takesChanges ? earlier?.viewFor(viewer) : undefined;
    const events: EventView[] = [];
    for (const each of known) {
      if (each.revision > to.revision) events.push(viewEvent(table, each, viewer, lookups));
    }
    return { to, before, view: viewFor(viewer), events };
  };
  if (onlookers.length <= MAX_SEATS) return onlookers.map((to) => updateFor(to, to.viewer));

  // All who have no part in it are shown the same, so a crowd costs one update.
  const involved = involvedIn(table, known);
  const forSpectators = new Map<string, Update<To>>();
  return onlookers.map((to) => {
    if (to.viewer && (involved.has(to.viewer) || seatOf(to.table, to.viewer) !== null)) return updateFor(to, to.viewer);
    const key = `${to.revision} ${to.takesChanges}`;
    const shared = forSpectators.get(key) ?? updateFor(to, null);
    forSpectators.set(key, shared);
    return { ...shared, to };
  });
}

/** Serves a table through one viewer's filter. A null viewer sees no seat's secrets. */
@Injectable()
export class Views {
  constructor(
    private readonly texts: Texts,
    private readonly log: GameLog,
  ) {}

  ofTable(table: Table, viewer: string | null, callerId = viewer): Promise<View> {
    return this.texts.join(readingOf(table, viewer, callerId), (lookups) => viewTable(table, viewer, lookups));
  }

  /** What brings each onlooker up to date. The store is read only for what `recent` lacks. */
  async updates<To extends Onlooker>(
    table: Table,
    onlookers: readonly To[],
    recent: readonly RecordedEvent[],
  ): Promise<Update<To>[]> {
    const after = onlookers.reduce((least, { revision }) => Math.min(least, revision), table.revision);
    const known = recent[0] && recent[0].revision <= after + 1 ? recent : await this.eventsAfter(table, after);
    const strangers = onlookers.filter(({ isStranger }) => isStranger);
    if (strangers.length === 0) return this.updatesIn(table.settings, table, onlookers, known);
    const others = onlookers.filter(({ isStranger }) => !isStranger);
    return [
      ...(await this.updatesIn(table.settings, table, others, known)),
      ...(await this.updatesIn(readingOf(table, null), table, strangers, known)),
    ];
  }

  private async updatesIn<To extends Onlooker>(
    reading: Reading,
    table: Table,
    onlookers: readonly To[],
    known: readonly RecordedEvent[],
  ): Promise<Update<To>[]> {
    const { shared, own } = await this.texts.joinForAll(reading, (lookups, readerId) =>
      updatesOf(table, readerId ? onlookers.filter(({ viewer }) => viewer === readerId) : onlookers, known, lookups),
    );
    if (own.size === 0) return shared;
    return [...shared.filter(({ to }) => !own.has(to.viewer ?? '')), ...[...own.values()].flat()];
  }

  private async eventsAfter(table: Table, after: number): Promise<RecordedEvent[]> {
    if (after >= table.revision) return [];
    return (await this.log.read(table.id, after)).filter(({ revision }) => revision <= table.revision);
  }
}
