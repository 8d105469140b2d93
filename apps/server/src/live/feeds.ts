import { againstRules, type ClientMessage, type ServerMessage } from '@bluffhouse/contracts';
import { wholeView, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { NodeEvents } from '../platform/node-events.js';
import { toProblem } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { Admission } from '../tables/admission.js';
import { Tables } from '../tables/tables.js';
import { Views, type Onlooker, type Update } from '../tables/views.js';
import { isStrangerTo } from '../texts/hidden-names.js';
import { forReader, type ForAll } from '../texts/texts.js';
import type { Connection } from './connection.js';
import { ChangeWriter } from './view-changes.js';

interface Subscriber extends Onlooker {
  readonly connection: Connection;
  revision: number;
  table: Table;
  /** False until they have had a whole view. */
  takesChanges: boolean;
}

type Subscription = Extract<ClientMessage, { type: 'subscribe' }>;

function deliver(table: Table, updates: readonly Update<Subscriber>[]): void {
  const writer = new ChangeWriter();
  for (const { to, before, view, events } of updates) {
    const change = before && writer.write(before, view, events);
    to.connection.push(change ?? { type: 'update', gameId: table.id, view: wholeView(view), events });
    to.revision = table.revision;
    to.table = table;
  }
}

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** A rematch's options can name a text of an earlier game. */
const idsAt = ({ id, seats, options }: Table): string[] => [
  id,
  ...seats.map((seat) => seat.playerId),
  ...(JSON.stringify(options).match(ID) ?? []),
];

/** Pushes each game's changes to its subscribers, in revision order and with no gap. */
@Injectable()
export class Feeds {
  private readonly subscribers = new Map<string, Set<Subscriber>>();

  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly views: Views,
    private readonly admission: Admission,
    private readonly presence: Presence,
    private readonly events: NodeEvents,
  ) {
    events.on('texts-changed', (ids) => this.revise(ids));
    events.on('table-changed', (table, recorded) => this.publish(table, recorded));
  }

  isFollowed(gameId: string): boolean {
    return this.subscribers.has(gameId);
  }

  broadcast(
    gameId: string,
    message: ServerMessage | ForAll<ServerMessage>,
    skip: Pick<Set<string>, 'has'> = new Set(),
    forStrangers = message,
  ): void {
    for (const { connection, viewer, isStranger } of this.subscribers.get(gameId) ?? []) {
      if (skip.has(connection.caller.playerId)) continue;
      const theirs = isStranger ? forStrangers : message;
      connection.push('shared' in theirs ? forReader(theirs, viewer) : theirs);
    }
  }

  async subscribe(connection: Connection, { gameId, after, spectate, changes = false }: Subscription): Promise<void> {
    let leave: (() => void) | undefined;
    let stopped = false;
    const stop = (): void => {
      stopped = true;
      leave?.();
    };
    connection.follow(gameId, stop);
    try {
      await this.tables.withCurrent(gameId, async (table) => {
        await this.admission.require(table, connection.caller.playerId);
        const revision = after ?? table.revision;
        if (revision > table.revision) {
          throw againstRules('revision-ahead', `The game is at revision ${table.revision}, not past ${revision}.`);
        }
        const viewer = spectate ? null : connection.caller.playerId;
        const isStranger = isStrangerTo(table, connection.caller.playerId);
        const subscriber = { connection, viewer, revision, table, takesChanges: false, isStranger };
        const updates = await this.views.updates(table, [subscriber], []);
        if (stopped) return;
        deliver(table, updates);
        subscriber.takesChanges = changes;
        leave = this.enrol(gameId, subscriber);
      });
    } catch (error) {
      connection.unfollow(gameId, stop);
      throw error;
    }
  }

  private enrol(gameId: string, subscriber: Subscriber): () => void {
    const audience = this.subscribers.get(gameId) ?? new Set();
    this.subscribers.set(gameId, audience.add(subscriber));
    const depart = subscriber.viewer === null ? undefined : this.presence.arrive(gameId, subscriber.viewer);
    this.events.emit('audience-changed', gameId);
    return () => {
      audience.delete(subscriber);
      if (audience.size === 0) this.subscribers.delete(gameId);
      depart?.();
      this.events.emit('audience-changed', gameId);
    };
  }

  private async publish(table: Table, events: readonly RecordedEvent[]): Promise<void> {
    const audience = this.subscribers.get(table.id);
    if (!audience) return;
    try {
      const behind = [...audience].filter(({ revision }) => revision < table.revision);
      const updates = await this.views.updates(table, behind, events);
      deliver(
        table,
        updates.filter(({ to }) => audience.has(to)),
      );
    } catch (error) {
      // Ending a socket makes its client resume, which is better than leaving it silently behind.
      const problem = toProblem(error, this.resources.logger);
      for (const { connection, revision } of audience) if (revision < table.revision) connection.end(problem);
    }
  }

  private async revise(ids: ReadonlySet<string> | null): Promise<void> {
    const shows = ({ table, viewer }: Subscriber): boolean =>
      !ids || ids.has(viewer ?? '') || idsAt(table).some((id) => ids.has(id));
    const concerned = [...this.subscribers].filter(([, audience]) => [...audience].some(shows));
    for (const [gameId, audience] of concerned) {
      try {
        await this.tables.withCurrent(gameId, async (table) => {
          for (const { to, view } of await this.views.updates(table, [...audience], [])) {
            if (audience.has(to)) to.connection.push({ type: 'revised', gameId, view: wholeView(view) });
          }
        });
        this.events.emit('audience-changed', gameId);
      } catch (error) {
        const problem = toProblem(error, this.resources.logger);
        for (const { connection } of audience) connection.end(problem);
      }
    }
  }
}
