import type { Actor } from '@bluffhouse/contracts';
import { currentVersion, isoTime, type RecordedEvent } from '@bluffhouse/engine';
import { TOURNAMENT_UPCASTERS, type TournamentEvent } from './events.js';
import { applyEvent } from './evolve.js';
import { nextStep } from './schedule.js';
import type { Draw } from './seating.js';
import type { Tournament } from './tournament.js';

/** What the platform knows of the entrants, for the seating of a round. */
export interface SeatingFacts extends Draw {
  /** Those who have been banned or erased. */
  readonly gone: readonly string[];
  /** The plan's options without the director's files, if one of those has been erased or hidden. */
  readonly optionsLeft?: object;
  /** The id of the game at a table, the same on every node. */
  readonly gameIdOf: (round: number, table: number) => string;
}

/** All that a decision takes from the world outside. */
export interface TournamentContext {
  readonly commandId: string;
  readonly actor: Actor;
  readonly now: number;
  readonly senderIsGuest?: boolean;
  /** By the director. */
  readonly senderIsBlocked?: boolean;
  /** Needed only by the commands for which `needsSeatingFacts` is true. */
  readonly seating?: SeatingFacts;
}

export interface DecidedTournament {
  readonly tournament: Tournament;
  readonly events: readonly RecordedEvent[];
}

/** One command's work in progress. Each event is applied as it is added, so later steps see earlier ones. */
export class Decision {
  constructor(
    public tournament: Tournament,
    readonly context: TournamentContext,
    private readonly added: TournamentEvent[] = [],
  ) {}

  add(event: TournamentEvent): void {
    this.tournament = applyEvent(this.tournament, event, isoTime(this.context.now));
    this.added.push(event);
  }

  conclude(command: string): DecidedTournament {
    const { tournament, added } = this;
    const { commandId, actor, now } = this.context;
    const step = nextStep(tournament);
    const cause = { commandId, command, actor, at: isoTime(now), round: tournament.rounds.length };
    const events = added.map(({ type, data }, index): RecordedEvent => {
      const version = currentVersion(type, TOURNAMENT_UPCASTERS);
      const revision = tournament.revision - added.length + 1 + index;
      return { type, data, revision, metadata: { version, ...cause, deadline: step && isoTime(step.at) } };
    });
    return { tournament, events };
  }
}
