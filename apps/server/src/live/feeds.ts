import { againstRules, type ClientMessage, type ServerMessage } from '@bluffhouse/contracts';
import type { RecordedEvent, Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { PIECE_LENGTH } from '../platform/json-pieces.js';
import { NodeEvents } from '../platform/node-events.js';
import { toProblem } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { Admission } from '../tables/admission.js';
import { Backlog } from '../tables/backlog.js';
import { Tables } from '../tables/tables.js';
import { Views } from '../tables/views.js';
import { isStrangerTo } from '../texts/hidden-names.js';
import { forReader, type ForAll } from '../texts/texts.js';
import { asOneUpdate, asPages } from './backlog-parts.js';
import type { Connection } from './connection.js';
import { jsonOf, type Part } from './live-socket.js';
import type { Onlooker } from './update-writer.js';
import { Updates } from './updates.js';

export interface Subscriber extends Onlooker {
  readonly connection: Connection;
  revision: number;
  table: Table;
  /** False until they have had a whole view. */
  takesChanges: boolean;
  /** False until they have been told who is at the table. */
  knowsPresence: boolean;
}

type Subscription = Extract<ClientMessage, { type: 'subscribe' }>;

/** Up to this many missed events are sent at once, unless they are long. */
const SHORT_BACKLOG = 16;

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
    private readonly updates: Updates,
    private readonly backlog: Backlog,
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

  audienceOf(gameId: string): ReadonlySet<Subscriber> {
    return this.subscribers.get(gameId) ?? new Set();
  }

  broadcast(
    gameId: string,
    message: ServerMessage | ForAll<ServerMessage>,
    skip: Pick<Set<string>, 'has'> = new Set(),
    forStrangers = message,
  ): void {
    const audience = [...this.audienceOf(gameId)].filter(({ connection }) => !skip.has(connection.caller.playerId));
    this.tell(audience, message, forStrangers);
  }

  tell(audience: readonly Subscriber[], message: ServerMessage | ForAll<ServerMessage>, forStrangers = message): void {
    const written = new Map<ServerMessage, string>();
    for (const { connection, viewer, isStranger } of audience) {
      const forAll = isStranger ? forStrangers : message;
      const theirs = 'shared' in forAll ? forReader(forAll, viewer) : forAll;
      const json = written.get(theirs) ?? jsonOf(theirs);
      written.set(theirs, json);
      connection.push(json);
    }
  }

  async subscribe(connection: Connection, subscription: Subscription): Promise<void> {
    const { gameId, after, spectate, eventTypes, changes = false, pages = false } = subscription;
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
        const subscriber = {
          connection,
          viewer,
          revision,
          table,
          takesChanges: false,
          eventTypes,
          isStranger,
          knowsPresence: false,
        };
        const first = await this.firstUpdate(subscriber, pages, () => !stopped);
        if (stopped) return;
        if (typeof first === 'string') connection.push(first);
        else connection.pushBacklog(first);
        subscriber.revision = table.revision;
        subscriber.takesChanges = changes;
        leave = this.enrol(gameId, subscriber);
      });
    } catch (error) {
      connection.unfollow(gameId, stop);
      throw error;
    }
  }

  /** A long one is read only as it is sent, which is after the table's turn. */
  private async firstUpdate(
    to: Subscriber,
    inPages: boolean,
    isWanted: () => boolean,
  ): Promise<string | AsyncIterable<Part>> {
    const { connection, viewer, table, revision: after, eventTypes } = to;
    if (table.revision - after <= SHORT_BACKLOG) {
      const [update] = await this.updates.write('update', table, [to]);
      if (update && connection.unsentBytes + update.json.length <= PIECE_LENGTH) return update.json;
    }
    const events = await this.backlog.open(table, { callerId: connection.caller.playerId, viewer, after, eventTypes });
    const view = await this.views.ofTable(table, viewer, connection.caller.playerId);
    const { logger } = this.resources;
    async function* parts(): AsyncGenerator<Part> {
      try {
        if (isWanted()) yield* inPages ? asPages(view, events, isWanted) : asOneUpdate(view, events);
      } catch (error) {
        connection.end(toProblem(error, logger));
      }
    }
    return parts();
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
      for (const { to, json } of await this.updates.write('update', table, behind, events)) {
        if (!audience.has(to)) continue;
        to.connection.push(json);
        to.revision = table.revision;
        to.table = table;
      }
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
          for (const { to, json } of await this.updates.write('revised', table, [...audience])) {
            if (audience.has(to)) to.connection.push(json);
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
