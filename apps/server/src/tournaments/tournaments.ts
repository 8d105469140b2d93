import { randomUUID } from 'node:crypto';
import { againstRules, notFound, type Refusal } from '@bluffhouse/contracts';
import type { RecordedEvent } from '@bluffhouse/engine';
import { NO_STREAM, RevisionConflictError } from '@bluffhouse/event-store';
import { replayTournament, type DecidedTournament, type Tournament } from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { idParam } from '../http/id-param.js';
import { Disk } from '../platform/disk.js';
import { NodeEvents } from '../platform/node-events.js';
import { Resources } from '../platform/resources.js';
import { tournamentStreamOf } from '../platform/tournament-streams.js';
import type { CommandSource } from '../tables/context.js';
import { asRecorded } from '../tables/game-log.js';
import { commandKeyOf } from '../tables/table-cache.js';

const MAX_IN_MEMORY = 500;

export const tournamentNotFound = (): Refusal => notFound('tournament-not-found', 'There is no such tournament.');

export const TournamentId = (): ParameterDecorator => idParam(tournamentNotFound);

interface Taken {
  readonly type: string;
  readonly revision: number;
}

export interface Loaded {
  readonly tournament: Tournament;
  /** Each person's command, and the revision at which it went in. Later folds share the map, and add to it. */
  readonly commands: Map<string, Taken>;
}

export function hasTaken({ tournament, commands }: Loaded, source: CommandSource, type: string): boolean {
  const taken = commands.get(commandKeyOf(source) ?? '');
  if (!taken || taken.revision > tournament.revision) return false;
  if (taken.type === type) return true;
  throw againstRules('id-reused', 'That id was already used for another command in this tournament.');
}

/** One stream for each tournament. Memory only spares reading it from the start: every read asks the store for more. */
@Injectable()
export class Tournaments {
  private readonly memory = new LRUCache<string, Loaded>({ max: MAX_IN_MEMORY });

  constructor(
    private readonly resources: Resources,
    private readonly disk: Disk,
    private readonly events: NodeEvents,
  ) {}

  peek(tournamentId: string): Loaded | undefined {
    return this.memory.get(tournamentId);
  }

  async read(tournamentId: string, after: number): Promise<RecordedEvent[]> {
    const { store, health } = this.resources;
    const stream = tournamentStreamOf(tournamentId);
    return (await health.unlessLogAway(() => store.readStream(stream, after))).map(asRecorded);
  }

  async load(tournamentId: string): Promise<Loaded | null> {
    const known = this.peek(tournamentId) ?? null;
    const events = await this.read(tournamentId, known?.tournament.revision ?? NO_STREAM);
    const tournament = events.length > 0 && replayTournament(events, known?.tournament);
    return tournament ? this.keep(known, tournament, events) : known;
  }

  async current(tournamentId: string): Promise<Tournament> {
    const loaded = await this.load(tournamentId);
    if (!loaded) throw tournamentNotFound();
    return loaded.tournament;
  }

  /** False if another command went in first. */
  async append(earlier: Loaded | null, { tournament, events }: DecidedTournament): Promise<boolean> {
    const { store, health } = this.resources;
    const { tournamentId } = tournament.plan;
    const stored = events.map(({ type, data, metadata }) => ({ id: randomUUID(), type, data, metadata }));
    const expected = earlier?.tournament.revision ?? NO_STREAM;
    this.disk.checkRoom();
    try {
      await health.unlessLogAway(() => store.append(tournamentStreamOf(tournamentId), expected, stored));
    } catch (error) {
      if (error instanceof RevisionConflictError) return false;
      throw this.disk.explain(error);
    }
    this.keep(earlier, tournament, events);
    this.events.emit('tournament-changed', tournamentId, tournament.revision);
    return true;
  }

  private keep(earlier: Loaded | null, tournament: Tournament, events: readonly RecordedEvent[]): Loaded {
    const { tournamentId } = tournament.plan;
    const loaded = { tournament, commands: earlier?.commands ?? new Map<string, Taken>() };
    for (const { metadata, revision } of events) {
      const key = commandKeyOf(metadata);
      if (key) loaded.commands.set(key, { type: metadata.command, revision });
    }
    const latest = this.peek(tournamentId);
    if (latest && latest.tournament.revision >= tournament.revision) return latest;
    this.memory.set(tournamentId, loaded);
    return loaded;
  }
}
