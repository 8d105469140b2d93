import { Refusal } from '@bluffhouse/contracts';
import { BATCH_SIZE, NO_STREAM, type Position, type StreamEvent, type StreamWatch } from '@bluffhouse/event-store';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { Alarms } from '../platform/alarms.js';
import { followLog, runUntil } from '../platform/follow-log.js';
import { Loop, pause } from '../platform/loop.js';
import { NodeEvents } from '../platform/node-events.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { tournamentIdOf, tournamentStreamOf } from '../platform/tournament-streams.js';
import { gameIdOf, streamOf } from '../tables/game-log.js';
import { Tables } from '../tables/tables.js';
import { Feeds } from './feeds.js';

const RETRY_MS = 500;
const GATHER_ALONE_MS = 200;
const READ_AT_ONCE = 20;
const WARN_EVERY_MS = 60_000;

/**
 * Brings in events that this node did not see land: another node's, or its own after an unknown outcome. Among peers it
 * asks the store only for the streams that it needs. Alone it needs them all, and shares its projections' reading of
 * the whole log. Either way it misses nothing, so being wrong about its peers only costs time.
 */
@Injectable()
export class LogFollower implements OnApplicationBootstrap, OnModuleDestroy {
  /** The streams of the games in memory, and of the games and tournaments with viewers; and how far each is known. */
  private readonly needed = new Map<string, number>();
  /** For each game that is being brought up, the events that have come since. */
  private readonly waiting = new Map<string, StreamEvent[]>();
  private readonly retries = new Alarms();
  private watch: StreamWatch | undefined;
  /** How far the whole log has been followed without a break. */
  private position: Position | null | undefined;
  private warnedAt = -Infinity;
  private onPeersChanged: (() => void) | undefined;
  private readonly loop = new Loop(
    RETRY_MS,
    (stopped) => this.follow(stopped),
    (error) => logFailure(this.resources.logger, 'Following the log failed', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly feeds: Feeds,
    private readonly peers: Peers,
    private readonly events: NodeEvents,
  ) {
    events.on('table-changed', ({ id, revision }) => this.need(streamOf(id), revision));
    events.on('table-forgotten', (gameId) => this.review(gameId));
    events.on('audience-changed', (gameId) => this.review(gameId));
    events.on('tournament-watched', (tournamentId, after) => this.need(tournamentStreamOf(tournamentId), after));
    events.on('tournament-unwatched', (tournamentId) => this.forget(tournamentStreamOf(tournamentId)));
    events.on('node-met', () => this.onPeersChanged?.());
    events.on('node-gone', () => this.onPeersChanged?.());
  }

  async onApplicationBootstrap(): Promise<void> {
    this.position = await this.resources.store.head();
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    this.retries.stop();
    this.waiting.clear();
    return this.loop.stop();
  }

  private need(stream: string, after: number): void {
    this.needed.set(stream, after);
    this.watch?.add(stream, after);
  }

  private forget(stream: string): void {
    this.needed.delete(stream);
    this.watch?.remove(stream);
  }

  private review(gameId: string): void {
    if (this.tables.peek(gameId)) return;
    const stream = streamOf(gameId);
    if (!this.feeds.isFollowed(gameId)) this.forget(stream);
    else if (!this.needed.has(stream)) this.need(stream, NO_STREAM);
  }

  private async follow(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      const { isAlone } = this.peers;
      const over = new AbortController();
      const end = (): void => over.abort();
      this.onPeersChanged = () => void (this.peers.isAlone === isAlone || end());
      stopped.addEventListener('abort', end);
      const following = isAlone ? this.followWholeLog(over.signal) : this.followNeeded(over.signal);
      await following.finally(() => stopped.removeEventListener('abort', end));
    }
  }

  private async followNeeded(over: AbortSignal): Promise<void> {
    this.position = undefined;
    const watch = (this.watch = this.resources.store.watchStreams({
      onBatch: (events) => this.take(events),
      onDrop: (cause) => this.warnOfDrop(cause),
    }));
    for (const [stream, after] of this.needed) watch.add(stream, after);
    await runUntil(watch, over).finally(() => (this.watch = undefined));
  }

  /** `StorageHealth` tells of an outage, but knows nothing of a store that only refuses its news. */
  private warnOfDrop(err: unknown): void {
    const { health, logger } = this.resources;
    if (!health.isUp || performance.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = performance.now();
    logger.warn({ err }, "The store gives no news of other nodes' moves, so they are polled for");
  }

  private async followWholeLog(over: AbortSignal): Promise<void> {
    const { store } = this.resources;
    if (this.position === undefined) {
      const head = await store.head();
      await this.catchUpAll(over);
      if (over.aborted) return;
      this.position = head;
    }
    await followLog(
      store,
      {
        after: this.position,
        onBatch: async (events) => {
          this.take(events);
          this.position = events.at(-1)?.position ?? this.position;
          if (events.length < BATCH_SIZE) await pause(GATHER_ALONE_MS, over);
        },
      },
      over,
    );
  }

  private async catchUpAll(over: AbortSignal): Promise<void> {
    const gameIds = new Set(this.tables.inHand());
    for (const stream of this.needed.keys()) {
      const [gameId, tournamentId] = [gameIdOf({ stream }), tournamentIdOf({ stream })];
      if (gameId) gameIds.add(gameId);
      if (tournamentId) this.events.emit('tournament-changed', tournamentId, Infinity);
    }
    for (const left = [...gameIds]; left.length > 0 && !over.aborted;) {
      await Promise.all(left.splice(0, READ_AT_ONCE).map((gameId) => this.bringUp(gameId)));
    }
  }

  /** It waits for no game, since one whose turn is long in coming would hold up every other's pushes. */
  private take(events: readonly StreamEvent[]): void {
    const stirred: string[] = [];
    for (const event of events) {
      const gameId = gameIdOf(event);
      const tournamentId = gameId ? null : tournamentIdOf(event);
      if (tournamentId) this.events.emit('tournament-changed', tournamentId, event.revision);
      if (!gameId || event.revision <= (this.tables.peek(gameId)?.revision ?? NO_STREAM)) continue;
      if (this.waiting.get(gameId)?.push(event)) continue;
      this.waiting.set(gameId, [event]);
      stirred.push(gameId);
    }
    for (const gameId of stirred) void this.handOver(gameId);
  }

  private async handOver(gameId: string): Promise<void> {
    for (let given; (given = this.waiting.get(gameId)?.splice(0))?.length;) await this.bringUp(gameId, given);
    this.waiting.delete(gameId);
  }

  /** Never rejects: one game that cannot be read must not hold up the rest. */
  private async bringUp(gameId: string, given?: readonly StreamEvent[]): Promise<void> {
    const isViewed = (): boolean => this.feeds.isFollowed(gameId);
    if (!this.tables.isInMemory(gameId) && !isViewed()) return;
    try {
      await this.tables.follow(gameId, isViewed, given);
    } catch (error) {
      if (isOutage(error) || error instanceof Refusal)
        this.retries.set(gameId, RETRY_MS, () => void this.bringUp(gameId));
      else logFailure(this.resources.logger, 'A game cannot be read', error, { gameId });
    }
  }
}
