import { Refusal } from '@bluffhouse/contracts';
import {
  decideTournament,
  needsSeatingFacts,
  type AnyTournamentCommand,
  type DecidedTournament,
  type Tournament,
} from '@bluffhouse/tournament';
import type { OnApplicationShutdown } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Blocks } from '../tables/blocks.js';
import type { CommandSource } from '../tables/context.js';
import { SeatingFactFinder } from './seating-facts.js';
import { hasTaken, tournamentNotFound, Tournaments } from './tournaments.js';

/** A whole field may enter in the same moment, on several nodes. */
const MAX_WAITING = 1024;
const MAX_TRIES = 300;

export class RunTournamentCommand extends Command<Tournament> {
  constructor(
    readonly tournamentId: string,
    readonly source: CommandSource,
    readonly payload: AnyTournamentCommand,
    readonly senderIsGuest = false,
  ) {
    super();
  }
}

/** Load, decide, append. As at a table, the expected revision is the only lock between nodes. */
@CommandHandler(RunTournamentCommand)
export class RunTournamentCommandHandler implements ICommandHandler<RunTournamentCommand>, OnApplicationShutdown {
  private readonly queue = new KeyedQueue(MAX_WAITING);

  constructor(
    private readonly tournaments: Tournaments,
    private readonly facts: SeatingFactFinder,
    private readonly blocks: Blocks,
  ) {}

  execute(command: RunTournamentCommand): Promise<Tournament> {
    return this.queue.run(command.tournamentId, () => this.run(command));
  }

  onApplicationShutdown(): Promise<void> {
    return this.queue.drain();
  }

  private async run(command: RunTournamentCommand): Promise<Tournament> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const loaded = await this.tournaments.load(command.tournamentId);
      if (!loaded) throw tournamentNotFound();
      if (hasTaken(loaded, command.source, command.payload.type)) return loaded.tournament;
      const decided = await this.decide(loaded.tournament, command);
      if (decided.events.length === 0 || (await this.tournaments.append(loaded, decided))) return decided.tournament;
    }
    throw new Refusal(503, 'tournament-contended', 'The tournament is very busy. Please send that again.', 1);
  }

  private async decide(tournament: Tournament, command: RunTournamentCommand): Promise<DecidedTournament> {
    const { source, payload, senderIsGuest } = command;
    const senderId = source.actor.kind === 'player' ? source.actor.playerId : undefined;
    const seating = needsSeatingFacts(tournament, payload, senderId) ? await this.facts.of(tournament) : undefined;
    const entrantId = payload.type === 'EnterTournament' ? senderId : undefined;
    const senderIsBlocked = entrantId !== undefined && (await this.blocks.has(tournament.plan.directorId, entrantId));
    const facts = { senderIsGuest, senderIsBlocked, seating };
    return decideTournament(tournament, payload, { ...source, ...facts, now: Date.now() });
  }
}
