import type { LobbyWarning, Ruling, RulingChoice } from '@bluffhouse/contracts';
import type { z } from 'zod';
import type { Draw } from './fairness.js';
import type { ReplayHooks } from './replay/hooks.js';
import type { SharedHandsTest } from './shared-hands/hooks.js';
import type { GameStats } from './stats.js';
import type { ThrownGamesTest } from './thrown-games/hooks.js';

/** Names a piece of typed text. The text itself is kept outside the log, where it can be erased. */
export type TextId = string;
/** Sets text aside for storing, and gives the id that events carry in its place. */
export type KeepText = (kind: string, body: string) => TextId;
/**
 * A private note reads as empty, unless `readerId` wrote it; a game leaves that to the engine. With `line`, which
 * counts from 0, only that line is wanted, and a long text may read as that line alone.
 */
export type ReadText = (id: TextId, readerId?: string | null, line?: number) => string;

export interface TextLine {
  readonly id: TextId;
  readonly line: number;
}

export interface GameEvent {
  readonly type: string;
  readonly data: object;
}

export interface Move {
  readonly type: string;
  /** If given, the engine refuses the move unless this is the table's turn. */
  readonly turn?: number;
}

/** Turns an event's data of one schema version into the next. */
export type Upcaster = (data: object) => object;
/** By event type, oldest first. An event's current version is one more than its number of upcasters. */
export type Upcasters = Readonly<Record<string, readonly Upcaster[]>>;

export interface Progress {
  /** Goes up with each new decision, which also restarts the clock. */
  readonly turn: number;
  readonly round: number;
  /** Seats that have yet to decide, whether present or not. */
  readonly waitingFor: readonly number[];
  /** The time for this decision, or 0 for no clock. */
  readonly seconds: number;
  /** How long screens dwell on a reveal before this decision; the clock and the bots allow for it. */
  readonly dwellSeconds: number;
  readonly over: boolean;
}

export interface PlayContext {
  readonly draw: Draw;
  readonly keepText: KeepText;
  /** `NO_SEAT` at an arranged table. */
  readonly host: number;
  /** By seat: whether the player has left, was removed or stopped answering. */
  readonly away: readonly boolean[];
  /** By seat: how many clocks in a row the player has let run out. */
  readonly missedClocks: readonly number[];
  /** The version that the game began under; a changed rule keeps its old form for earlier ones. */
  readonly tableRulesVersion: number | null;
}

/** What the players now seated bring from the table's earlier games. */
export interface Inheritance<Carry> {
  readonly playerIds: readonly string[];
  /** The sole winner of the table's previous game, of whichever kind, if they are seated. */
  readonly champion: number | null;
  /** What the table's last game of this kind handed on, and whether that was the game just before. */
  readonly carried: { readonly carry: Carry; readonly fromLastGame: boolean } | null;
}

export interface StartContext<Carry> extends PlayContext, Inheritance<Carry> {}

export interface Outcome {
  readonly playerIds: readonly string[];
  readonly ranks: readonly number[];
}

export interface Viewpoint {
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly readText: ReadText;
  /** Nobody at this table may make the `hostMoves`. */
  readonly hostless?: boolean;
}

/** All that a bot is told: what a person in its seat would see. */
export interface BotView<Options, State> {
  readonly options: Options;
  readonly state: State;
  readonly you: number;
  readonly turn: number;
  readonly round: number;
}

export interface Bots<OptionsView, StateView, GameMove> {
  /** The first is the default. */
  readonly levels: readonly [string, ...string[]];
  /** The level that plays for someone who is away, or null if the table goes on without them. */
  readonly standIn: string | null;
  /** Called only while the game waits for this seat. `random` gives numbers from 0 up to 1. */
  choose(level: string, view: BotView<OptionsView, StateView>, random: () => number): GameMove;
}

/**
 * Turns a host's file into a preview and into values for the options, or throws a `Refusal`. It checks `choices`, the
 * request's query, itself.
 */
export type FileReader = (bytes: Uint8Array, choices?: unknown) => Promise<object>;

/** What the table's last game of a kind handed on, with a way to read the texts that it names. */
export interface EarlierPlay<Carry> {
  readonly carry: Carry;
  readonly readText: ReadText;
}

export interface RoundRuling {
  readonly round: number;
  readonly ruling: Ruling;
}

export interface ScoredTurn {
  readonly round: number;
  /** Whose turn it was. */
  readonly seat: number;
  /** By seat; a loss is negative. */
  readonly gains: number[];
}

/** The outcomes that a game adds to `dismiss`, `disqualify` and `void-game`. They may use nothing unrevealed. */
export interface GameRulings<State> {
  /** Strict objects, each with a literal `outcome`. */
  readonly schemas: readonly z.ZodObject<{ outcome: z.ZodLiteral<string> }>[];
  /** Throws a `Refusal` if one of these outcomes does not fit what was played. */
  check(state: State, ruled: RoundRuling): void;
  /** The state under these outcomes, of which there may be none. The seats in `last` are out of the running. */
  rescore(state: State, rulings: readonly RoundRuling[], last: readonly number[]): State;
  /** Every turn that has been scored, in order, so that a ruling can show its working. */
  turns(state: State): ScoredTurn[];
  /** A sentence; `names` is by seat. */
  describe(state: State, ruled: RoundRuling, names: readonly string[]): string;
  /** What a moderator is offered for a round. */
  choices(state: State, round: number, readText: ReadText): RulingChoice[];
}

export interface GameTypes {
  /** What a host sends: every field optional. */
  optionsInput: object;
  /** What the log holds: every field resolved, with ids in place of text. */
  options: object;
  optionsView: object;
  state: object;
  stateView: object;
  move: Move;
  event: GameEvent;
  carry: unknown;
}

/**
 * A game is pure functions. Live play, replay and bots all run these same ones.
 * A function that decides throws a `Refusal`, or returns events that record outcomes; none changes its arguments.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  /** Goes up when the same moves and draws would give other events. */
  readonly rulesVersion: number;
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly schemas: {
    readonly optionsInput: z.ZodType<T['optionsInput']>;
    readonly optionsView: z.ZodType<T['optionsView']>;
    readonly stateView: z.ZodType<T['stateView']>;
    /** Strict objects, each with a literal `type` that none of the engine's own commands has. */
    readonly moves: readonly z.ZodObject<{ type: z.ZodLiteral<string> }>[];
  };
  readonly upcasters: Upcasters;
  readonly bots: Bots<T['optionsView'], T['stateView'], T['move']>;
  readonly replay: ReplayHooks<T>;
  readonly fileReaders?: Readonly<Record<string, FileReader>>;
  /** The host's files that these options hold, by the name of their reader. Null for the option of that name drops one. */
  keptFiles?(options: T['options']): Readonly<Record<string, TextId>>;

  readonly defaultOptions: T['options'];
  applyOptions(
    current: T['options'],
    input: T['optionsInput'],
    keepText: KeepText,
    earlier?: EarlierPlay<T['carry']>,
  ): T['options'];
  viewOptions(options: T['options'], readText: ReadText): T['optionsView'];
  /** Options that hold a seat or null. In a lobby and its rematches, each follows the player who was picked. */
  readonly seatOptions?: readonly string[];
  /** The types of the moves that only the host may make. At a tournament's table they are the director's. */
  readonly hostMoves?: readonly string[];
  /** Those of these options that leave a decision with no clock, by name. */
  untimedOptions(options: T['options']): string[];
  /** Whether the players have only hand signals, and no chat. */
  isSilent?(options: T['options']): boolean;

  /** The state before the events of `start`. */
  initialState(options: T['options'], seatCount: number): T['state'];
  start(state: T['state'], context: StartContext<T['carry']>): T['event'][];
  decide(state: T['state'], seat: number, move: T['move'], context: PlayContext): T['event'][];
  /** Settles the open decision without those who missed it. It must start a new turn or end the game. */
  timeOut(state: T['state'], context: PlayContext): T['event'][];
  /** Moves on, if it can, after someone went away or came back. */
  reconsider?(state: T['state'], context: PlayContext): T['event'][];
  evolve(state: T['state'], event: T['event']): T['state'];

  progress(state: T['state']): Progress;
  /** Whether a seat's play is over before the game's is. */
  isSeatFinished?(state: T['state'], seat: number): boolean;
  /** By seat, at any moment of play: higher is better, and equal scores share a rank. */
  scores(state: T['state']): number[];
  /** The score as players know it, such as their chips, where that differs from `scores`. */
  readonly points?: { readonly unit: string; of(state: T['state']): number[] };
  readonly rulings?: GameRulings<T['state']>;
  readonly stats?: GameStats<T>;
  /** Only for a game whose secrets are drawn by lot, so that no honest player can know them. */
  readonly sharedHands?: SharedHandsTest<T>;
  /** Without it, only walk-outs and the age and links of accounts can make a win suspect. */
  readonly thrownGames?: ThrownGamesTest<T>;
  /** What the table's next game of this kind should know. It goes into the log, so it holds no text. */
  carryOver(state: T['state'], outcome: Outcome): T['carry'];
  /** The lines of text that `applyOptions` may read of a carry. */
  textsCarried?(carry: T['carry']): TextLine[];
  /** What the players should know before they start with these options. */
  lobbyWarnings?(options: T['options'], inheritance: Inheritance<T['carry']>): LobbyWarning[];
  /** By seat, the names of what each player would start with, for everyone to see in a rematch's lobby. */
  honours?(inheritance: Inheritance<T['carry']>): string[][];

  /** Built by listing what may be shown. `ranks` is null until the game is finished. */
  view(state: T['state'], viewpoint: Viewpoint, ranks: readonly number[] | null): T['stateView'];
  /**
   * Only for a game whose views differ in nothing but fields that hold this. While it stays the same, the seat is sent
   * the change that was worked out for spectators.
   */
  secretOf?(state: T['state'], seat: number): unknown;
  /** The data that this viewer may see of an event: a stub, if the rest is secret. */
  viewEvent(event: T['event'], viewpoint: Viewpoint): object;
  /** What a text that the table was shown was an answer to, for whoever judges a report of it. */
  topicOf?(state: T['state'], text: TextId, readText: ReadText): string | null;
}

/** Finds a game by its id, or throws a `Refusal`. */
export type FindGame = (id: string) => Game;
