import type { Tournament } from '@bluffhouse/tournament';
import type { OnModuleDestroy } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Connection } from '../live/connection.js';
import { tournamentTopic, WatchTournament } from '../live/watch-tournament.js';
import { Alarms } from '../platform/alarms.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { NodeEvents } from '../platform/node-events.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { TournamentViews } from './tournament-views.js';
import { Tournaments } from './tournaments.js';

/** Changes that follow each other this closely share a push. */
const GATHER_MS = 20;
/** After a push, news of the same round waits as long as it would take to send at this rate. */
const BYTES_PER_MS = 10_000;
const RETRY_MS = 1000;
const MAX_WAITING = 2048;

interface Audience {
  /** The revision that each was last sent; -1 if what they have is out of date in some other way. */
  readonly seen: Map<Connection, number>;
  shown?: Tournament;
  quietUntil: number;
}

const mentions = ({ plan, entrants }: Tournament, ids: ReadonlySet<string>): boolean =>
  [plan.tournamentId, plan.nameId, plan.directorId].some((id) => ids.has(id)) ||
  entrants.some(({ playerId }) => ids.has(playerId));

/** Pushes each tournament's view to the sockets of this node that watch it. */
@CommandHandler(WatchTournament)
export class TournamentFeed implements ICommandHandler<WatchTournament>, OnModuleDestroy {
  private readonly audiences = new Map<string, Audience>();
  private readonly alarms = new Alarms();
  /** So that an older view never follows a newer one. */
  private readonly inOrder = new KeyedQueue(MAX_WAITING);

  constructor(
    private readonly resources: Resources,
    private readonly tournaments: Tournaments,
    private readonly views: TournamentViews,
    private readonly events: NodeEvents,
  ) {
    events.on('tournament-changed', (tournamentId, revision) => {
      const audience = this.audiences.get(tournamentId);
      if (audience && revision > (audience.shown?.revision ?? -1)) this.pushSoon(tournamentId, GATHER_MS);
    });
    events.on('texts-changed', (ids) => {
      for (const [tournamentId, { seen, shown, quietUntil }] of this.audiences) {
        if (ids && shown && !mentions(shown, ids)) continue;
        for (const connection of seen.keys()) seen.set(connection, -1);
        this.pushSoon(tournamentId, Math.max(GATHER_MS, quietUntil - Date.now()));
      }
    });
  }

  async execute({ connection, tournamentId }: WatchTournament): Promise<void> {
    const audience = this.audiences.get(tournamentId) ?? { seen: new Map<Connection, number>(), quietUntil: 0 };
    const stop = (): void => {
      audience.seen.delete(connection);
      if (audience.seen.size > 0) return;
      this.audiences.delete(tournamentId);
      this.events.emit('tournament-unwatched', tournamentId);
    };
    connection.follow(tournamentTopic(tournamentId), stop);
    this.audiences.set(tournamentId, audience);
    audience.seen.set(connection, -1);
    this.events.emit(
      'tournament-watched',
      tournamentId,
      this.tournaments.peek(tournamentId)?.tournament.revision ?? -1,
    );
    try {
      await this.inOrder.run(tournamentId, async () => {
        if (audience.seen.get(connection) !== -1) return;
        const newcomers = [...audience.seen].flatMap(([each, revision]) => (revision === -1 ? [each] : []));
        await this.send(audience, await this.tournaments.current(tournamentId), newcomers);
      });
    } catch (error) {
      connection.unfollow(tournamentTopic(tournamentId), stop);
      throw error;
    }
  }

  onModuleDestroy(): Promise<void> {
    this.alarms.stop();
    return this.inOrder.drain();
  }

  private pushSoon(tournamentId: string, inMs: number): void {
    this.alarms.setUnlessSooner(tournamentId, inMs, () => {
      this.inOrder
        .run(tournamentId, () => this.push(tournamentId))
        .catch((error: unknown) => {
          logFailure(this.resources.logger, 'A tournament could not be pushed', error, { tournamentId });
          this.pushSoon(tournamentId, RETRY_MS);
        });
    });
  }

  private async push(tournamentId: string): Promise<void> {
    const audience = this.audiences.get(tournamentId);
    if (!audience) return;
    const tournament = await this.tournaments.current(tournamentId);
    const { opened, ending, rounds, revision } = tournament;
    const isUrgent = opened !== audience.shown?.opened || Boolean(ending) !== Boolean(audience.shown.ending);
    // While tables are being opened, the push that matters is about to follow.
    const waitMs = Math.max(audience.quietUntil - Date.now(), opened < rounds.length ? RETRY_MS : 0);
    if (!isUrgent && waitMs > 0) return this.pushSoon(tournamentId, waitMs);
    const behind = [...audience.seen].flatMap(([connection, seen]) => (seen < revision ? [connection] : []));
    audience.shown = tournament;
    audience.quietUntil = Date.now() + (await this.send(audience, tournament, behind)) / BYTES_PER_MS;
  }

  /** Gives how much was sent. */
  private async send({ seen }: Audience, tournament: Tournament, connections: readonly Connection[]): Promise<number> {
    if (connections.length === 0) return 0;
    const messageFor = await this.views.messagesOf(tournament);
    let bytes = 0;
    for (const connection of connections.filter((each) => seen.has(each))) {
      const message = messageFor(connection.caller.playerId);
      connection.push(message);
      seen.set(connection, tournament.revision);
      bytes += message.length;
    }
    return bytes;
  }
}
