import type { ServerMessage } from '@bluffhouse/contracts';
import {
  peopleOf,
  seatOf,
  seesOnlySharedChanges,
  viewEvent,
  viewsOf,
  wholeView,
  type Lookups,
  type RecordedEvent,
  type SplitView,
  type Table,
} from '@bluffhouse/engine';
import { jsonOf } from './live-socket.js';
import { ChangeWriter } from './view-changes.js';

/** Someone who has seen a game up to a revision. */
export interface Onlooker {
  readonly viewer: string | null;
  readonly revision: number;
  /** The table as they last saw it. */
  readonly table: Table;
  readonly takesChanges: boolean;
  /** The only events that they want, if not all. */
  readonly eventTypes?: readonly string[];
  /** They came to a public game after its end. Whoever watched it end keeps the names that they saw. */
  readonly isStranger: boolean;
}

type ViewFor = (viewer: string | null) => SplitView;

/**
 * A table's views are made again for the next move, since views that are kept fill the heap's old space. A name or
 * text that has changed meanwhile is new in both, and reaches viewers as `revised`.
 */
interface Earlier {
  readonly table: Table;
  readonly viewFor: ViewFor;
  /** What has changed since for a spectator. */
  readonly change: string | null;
}

/** Writes the messages that bring onlookers up to one revision. What several of them are sent is worked out once. */
export class UpdateWriter {
  private readonly viewFor: ViewFor;
  private readonly changes = new ChangeWriter();
  private readonly shared = new Map<string, string>();
  private earlier: Earlier | undefined;
  private involved: Set<string> | undefined;

  /** `events` must hold all that any onlooker has missed. */
  constructor(
    private readonly table: Table,
    private readonly events: readonly RecordedEvent[],
    private readonly lookups: Lookups,
  ) {
    this.viewFor = viewsOf(table, lookups);
  }

  /** A `change` if they take one and one will do, and else an `update`. */
  update(to: Onlooker): string {
    const { revision, eventTypes } = to;
    const missed = this.events.filter(
      (event) => event.revision > revision && (eventTypes?.includes(event.type) ?? true),
    );
    const viewer = this.viewerOf(to);
    if (!to.takesChanges) return this.write(viewer, null, missed);
    const { table, viewFor, change } = this.since(to.table);
    if (viewer === null) return this.write(null, change, missed);
    if (change !== null && seesOnlySharedChanges(table, this.table, viewer)) {
      return this.write(missed.length > 0 ? viewer : null, change, missed);
    }
    return this.write(viewer, this.changes.between(viewFor(viewer), this.viewFor(viewer)), missed);
  }

  revised(to: Onlooker): string {
    const viewer = this.viewerOf(to);
    const write = (): ServerMessage => ({
      type: 'revised',
      gameId: this.table.id,
      view: wholeView(this.viewFor(viewer)),
    });
    return viewer === null ? this.once('revised', write) : jsonOf(write());
  }

  /** All who have no part in the game are shown the same, so a crowd costs one update. */
  private viewerOf({ viewer, table: lastSeen }: Onlooker): string | null {
    if (viewer === null || seatOf(lastSeen, viewer) !== null) return viewer;
    this.involved ??= new Set([
      ...peopleOf(this.table),
      ...this.events.flatMap(({ metadata: { actor } }) => ('playerId' in actor ? actor.playerId : [])),
    ]);
    return this.involved.has(viewer) ? viewer : null;
  }

  private since(table: Table): Earlier {
    if (this.earlier?.table !== table) {
      const viewFor = viewsOf(table, this.lookups);
      this.earlier = { table, viewFor, change: this.changes.between(viewFor(null), this.viewFor(null)) };
    }
    return this.earlier;
  }

  private write(viewer: string | null, change: string | null, missed: readonly RecordedEvent[]): string {
    const { table, lookups } = this;
    const write = (): ServerMessage | string => {
      const events = missed.map((event) => viewEvent(table, event, viewer, lookups));
      if (change !== null) return this.changes.message(table.id, change, events);
      return { type: 'update', gameId: table.id, view: wholeView(this.viewFor(viewer)), events };
    };
    if (viewer !== null) return jsonOf(write());
    const since = change === null ? 'whole' : this.earlier?.table.revision;
    return this.once(`${since} ${missed.map((event) => event.revision).join()}`, write);
  }

  private once(key: string, write: () => ServerMessage | string): string {
    let json = this.shared.get(key);
    if (json === undefined) this.shared.set(key, (json = jsonOf(write())));
    return json;
  }
}
