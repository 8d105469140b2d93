import { Refusal } from '@bluffhouse/contracts';
import { hasEnded } from '@bluffhouse/engine';
import { dueStep, nextStep, type Tournament } from '@bluffhouse/tournament';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Alarms } from '../platform/alarms.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Loop } from '../platform/loop.js';
import { NodeEvents } from '../platform/node-events.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { sweepEveryMs } from '../platform/sweeps.js';
import { isRebuilding } from '../projections/checkpoints.js';
import { TournamentSteps } from './tournament-steps.js';
import { Tournaments } from './tournaments.js';
import { TOURNAMENTS_PROJECTION } from './tournaments.projection.js';

/** A step that is further off than this is left to the sweep. */
const LONGEST_ALARM_MS = 3600_000;
/** More than can follow each other with no game being played. The sweep would find any that were left. */
const MOST_STEPS_AT_ONCE = 8;
/** A tournament that cannot be read would otherwise fill the log with the same error every second. */
const REST_AFTER_FAULT_MS = 30_000;

interface Visit {
  readonly gameIds: Set<string>;
  readonly done: Promise<void>;
}

/**
 * The process manager. The node that takes a command acts on it at once. Whatever that misses, as after a crash, is found
 * by a sweep of the read model, which follows the durable log. That only says where to look, and the streams decide.
 */
@Injectable()
export class TournamentManager implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly alarms = new Alarms();
  private readonly inOrder = new KeyedQueue();
  /** Visits that have yet to begin. Each serves all that is asked for until then. */
  private readonly waiting = new Map<string, Visit>();
  private readonly faulty = new LRUCache<string, true>({ max: 1000, ttl: REST_AFTER_FAULT_MS });
  private readonly sweeper: Loop;
  private isStopping = false;

  constructor(
    private readonly resources: Resources,
    private readonly tournaments: Tournaments,
    private readonly steps: TournamentSteps,
    events: NodeEvents,
  ) {
    this.sweeper = new Loop(
      sweepEveryMs(resources),
      () => this.sweep(),
      (error) => logFailure(resources.logger, 'The sweep of tournaments failed', error),
    );
    events.on('command-accepted', (table) => {
      const tournamentId = table.arrangement?.tournamentId;
      if (tournamentId && hasEnded(table)) void this.attend(tournamentId, [table.id]);
    });
  }

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    this.alarms.stop();
    await this.sweeper.stop();
    await this.inOrder.drain();
  }

  /** Takes the steps that a command has made due, and gives the tournament as it is afterwards. */
  async follow(tournament: Tournament): Promise<Tournament> {
    const { tournamentId } = tournament.plan;
    if (!dueStep(tournament, Date.now())) {
      this.setAlarm(tournament);
      return tournament;
    }
    await this.attend(tournamentId);
    return this.tournaments.peek(tournamentId)?.tournament ?? tournament;
  }

  /** Never rejects, since the sweep tries again. */
  private attend(tournamentId: string, gameIds: readonly string[] = []): Promise<void> {
    const visit = this.waiting.get(tournamentId) ?? this.plan(tournamentId);
    for (const gameId of gameIds) visit.gameIds.add(gameId);
    return visit.done;
  }

  private plan(tournamentId: string): Visit {
    const gameIds = new Set<string>();
    const begin = (): void => {
      if (this.waiting.get(tournamentId) === visit) this.waiting.delete(tournamentId);
    };
    const done = this.inOrder
      .run(tournamentId, () => (begin(), this.visit(tournamentId, [...gameIds])))
      .catch((error: unknown) => {
        // In an outage, the queue fails a task without beginning it.
        begin();
        if (!isOutage(error) && !(error instanceof Refusal)) this.faulty.set(tournamentId, true);
        logFailure(this.resources.logger, 'A tournament could not go on', error, { tournamentId });
      });
    const visit: Visit = { gameIds, done };
    this.waiting.set(tournamentId, visit);
    return visit;
  }

  private async visit(tournamentId: string, gameIds: readonly string[]): Promise<void> {
    if (this.isStopping) return;
    let tournament = await this.steps.score(await this.tournaments.current(tournamentId), gameIds);
    for (let taken = 0; taken < MOST_STEPS_AT_ONCE && !this.isStopping; taken++) {
      const step = dueStep(tournament, Date.now());
      if (!step) return this.setAlarm(tournament);
      tournament = await this.steps.take(step, tournament);
    }
  }

  private setAlarm(tournament: Tournament): void {
    const { tournamentId } = tournament.plan;
    const inMs = (nextStep(tournament)?.at ?? Infinity) - Date.now();
    if (inMs <= LONGEST_ALARM_MS) this.alarms.setUnlessSooner(tournamentId, inMs, () => void this.attend(tournamentId));
  }

  private async sweep(): Promise<void> {
    const { database, timing } = this.resources;
    // The node that took the last command gets a moment in which to act alone.
    const dueBy = new Date(Date.now() - timing.pollMs);
    const due = await database.$queryRaw<{ id: string; gameIds: string[] }[]>`
      select id::text, array_remove(array_agg(game_id::text), null) as "gameIds" from (
        select id, null::uuid as game_id from read.tournaments where due_at <= ${dueBy}::timestamptz
        union all
        select tournament_id, id from read.tournament_games where result_revision > scored_revision
      ) due group by id`;
    // A rebuild passes through steps that were taken long ago.
    if (due.length === 0 || (await isRebuilding(database, { name: TOURNAMENTS_PROJECTION }))) return;
    await Promise.all(due.filter(({ id }) => !this.faulty.has(id)).map(({ id, gameIds }) => this.attend(id, gameIds)));
  }
}
