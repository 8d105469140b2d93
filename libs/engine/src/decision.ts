import type { Actor } from '@bluffhouse/contracts';
import { deadlineAfter, isoTime } from './clock.js';
import type { RecordedEvent, TableEvent } from './events.js';
import { applyEvent, type Cause } from './evolve.js';
import { fairDraw } from './fairness.js';
import type { EarlierPlay, Game, GameEvent, KeepText, PlayContext, ReadText, TextId } from './game.js';
import { withChanges, type Table } from './table.js';
import { currentVersion } from './versions.js';

/** What the platform knows of a table's players, beyond its stream. */
export interface PlayerFacts {
  readonly registered: ReadonlySet<string>;
  /** Those who are not `registered` since they are programs. It changes only the reason that the lobby gives. */
  readonly botAccounts?: ReadonlySet<string>;
  readonly barredFromRated?: ReadonlySet<string>;
  /** Whether the host has blocked the command's sender. */
  readonly senderIsBlocked?: boolean;
  /** Those who have this table open, or had a moment ago. */
  readonly connected: ReadonlySet<string>;
}

/** Checks the options that a host sent, and applies them to those in force. */
export type ResolveOptions = (
  game: Game,
  current: object,
  input: object | undefined,
  keepText: KeepText,
  earlier?: EarlierPlay<unknown>,
) => object;

/** All that a decision takes from the world outside. */
export interface CommandContext {
  readonly commandId: string;
  readonly actor: Actor;
  readonly now: number;
  readonly newId: () => string;
  /** Needed only by the commands for which `needsFacts` is true. */
  readonly facts?: PlayerFacts;
  /** Reads the texts that `textsNeededBy` names for the command. */
  readonly readText?: ReadText;
  /** Replaces `resolveOptions`, for a caller that has that work done elsewhere. */
  readonly resolveOptions?: ResolveOptions;
  /** Replaces the hash that is taken of a player's entropy. */
  readonly digest?: (entropy: string) => string;
  /** For an audit: starts the game under earlier rules. */
  readonly tableRulesVersion?: number;
  /** For an audit: opens the table under earlier rules. */
  readonly lobbyRulesVersion?: number;
}

export interface KeptText {
  readonly id: TextId;
  readonly kind: string;
  readonly body: string;
}

export interface Decided {
  readonly table: Table;
  readonly events: readonly RecordedEvent[];
  /** To be stored before the events that name them. */
  readonly texts: readonly KeptText[];
}

export const textKeeper =
  (texts: KeptText[], newId: () => string): KeepText =>
  (kind, body) => {
    const id = newId();
    texts.push({ id, kind, body });
    return id;
  };

/** One command's work in progress. Each event is applied as it is added, so later steps see earlier ones. */
export class Decision {
  readonly keepText: KeepText;
  private readonly cause: Cause;
  private readonly added: { event: GameEvent; revision: number; round: number }[] = [];
  private current: Table;

  constructor(
    private readonly before: Table,
    readonly context: CommandContext,
    private readonly texts: KeptText[] = [],
  ) {
    this.current = before;
    this.cause = { actor: context.actor, at: isoTime(context.now) };
    this.keepText = textKeeper(texts, context.newId);
  }

  /** Starts a stream: `table` is what `created` opened. */
  static opening(table: Table, created: GameEvent, context: CommandContext, texts: KeptText[]): Decision {
    const decision = new Decision(table, context, texts);
    decision.added.push({ event: created, revision: 0, round: 0 });
    return decision;
  }

  get table(): Table {
    return this.current;
  }

  get facts(): PlayerFacts {
    if (!this.context.facts) throw new Error('This command needs facts about the players.');
    return this.context.facts;
  }

  add(event: TableEvent): void {
    this.apply(event);
  }

  /** Runs one of the game's deciding functions, and adds its events. */
  play(decide: (state: object, context: PlayContext) => readonly GameEvent[] | undefined): void {
    const { state, seed, seats, hostId, tableRulesVersion } = this.current;
    if (!state) throw new Error('The game has not started.');
    const events = decide(state, {
      draw: fairDraw(
        seed,
        seats.map((seat) => seat.entropy),
      ),
      keepText: this.keepText,
      host: seats.findIndex((seat) => seat.playerId === hostId),
      away: seats.map((seat) => seat.away !== null),
      missedClocks: seats.map((seat) => seat.missedClocks),
      tableRulesVersion,
    });
    for (const event of events ?? []) this.apply(event);
  }

  conclude(command: string): Decided {
    const { commandId, now } = this.context;
    const { actor, at } = this.cause;
    const deadline = deadlineAfter(this.before, this.current, now);
    const events = this.added.map(({ event: { type, data }, revision, round }): RecordedEvent => {
      const version = currentVersion(type, this.current.game.upcasters);
      return { type, data, revision, metadata: { version, commandId, command, actor, at, round, deadline } };
    });
    return {
      table: events.length > 0 ? withChanges(this.current, { deadline }) : this.before,
      events,
      texts: this.texts,
    };
  }

  private apply(event: GameEvent): void {
    this.current = applyEvent(this.current, event, this.cause);
    this.added.push({ event, revision: this.current.revision, round: this.current.progress.round });
  }
}
