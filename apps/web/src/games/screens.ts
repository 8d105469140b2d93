import type { GameId, GameView, OptionsInput, PlayerCommand } from '@bluffhouse/client';
import type { EventView, PlayerGameStats } from '@bluffhouse/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

/** Resolves with whether the table took the command. It never rejects: a refusal is shown as a notice. */
export type Send = (command: PlayerCommand) => Promise<boolean>;

export type OptionsOf<Id extends GameId> = GameView<Id>['options'];

/** A view of a game that has started. */
export type StartedView<Id extends GameId = GameId> = GameView<Id> & { state: NonNullable<GameView<Id>['state']> };

/**
 * - `player`: the viewer has a seat and may move.
 * - `spectator`: they may not. `view.you` is still set for a player who is away, or whose table is on hold.
 * - `screen`: a TV across the room, with nobody to press anything.
 * - `replay`: a still picture of one moment, so nothing opens or closes by itself.
 */
export type BoardMode = 'player' | 'spectator' | 'screen' | 'replay';

/** A board is a function of these alone. It has no connection of its own, so a replay can draw it too. */
export interface BoardProps<Id extends GameId = GameId> {
  readonly view: StartedView<Id>;
  readonly mode: BoardMode;
  readonly send: Send;
  /** The viewer directs this table's tournament. */
  readonly directs?: boolean;
  /** The ids of the players who have the table open, where that is known. */
  readonly connected?: readonly string[];
  /** How far the server's clock is ahead of this device's. */
  readonly clockOffsetMs?: number;
  /** A board stays up when its game finishes. It calls this once its last reveal is over, and the results follow. */
  readonly onFinaleSeen?: () => void;
  /** The round of the reveal on show, for the page's heading, or null when there is none. */
  readonly onRevealedRound?: (round: number | null) => void;
}

export interface OptionsFormProps<Id extends GameId = GameId> {
  readonly gameId: string;
  readonly options: OptionsOf<Id>;
  /** By seat. */
  readonly names: readonly string[];
  /** For a tournament that is being made: what has been chosen so far. No table exists, and none will have a host. */
  readonly unsent?: OptionsInput<Id>;
  /** Sends only what changes; the new options come back through `options`. Like `Send`, it never rejects. */
  readonly onChange: (change: OptionsInput<Id>) => Promise<boolean>;
}

export interface Preset<Id extends GameId = GameId> {
  readonly name: string;
  readonly blurb: string;
  /** A preset shows as chosen while the table's options equal all of these, so name what it switches off too. */
  readonly options: OptionsInput<Id>;
  /** It leaves a decision without a clock, so it is not offered for a tournament. */
  readonly needsHost?: boolean;
}

export interface Rule {
  readonly name: string;
  readonly detail: string;
}

/** A game's own way for a browser to check that its draws were fair, once it has ended; see `fairness/`. */
export interface FairnessCheck<Id extends GameId = GameId> {
  /** For the link from the results, and the heading of the page that it leads to. */
  readonly title: string;
  readonly lead: string;
  readonly Report: ComponentType<{ readonly view: GameView<Id>; readonly events: readonly EventView[] }>;
}

/** What a game's library says of it, in a file that loads no rules. Its `Game` is built on the same object. */
export interface GameFacts<Id extends GameId = GameId, Level extends string = string> {
  readonly id: Id;
  readonly title: string;
  readonly minSeats: number;
  readonly maxSeats: number;
  /** The first is the default. */
  readonly botLevels: readonly Level[];
  /** Whether the table has hand signals only. */
  readonly isSilent?: (options: OptionsOf<Id>) => boolean;
}

/** What a game's folder here adds to its facts. Any of the components may be `lazy`. */
export interface OwnScreens<Id extends GameId = GameId, Level extends string = string> {
  /** One sentence. */
  readonly blurb: string;
  /** The table that a lone visitor gets. */
  readonly botGame: { readonly bots: readonly Level[]; readonly options?: OptionsInput<Id> };
  /** Completes "If you leave, …", with its full stop. */
  readonly onLeaving: string;
  /** A sentence on what a player's replay leaves out, for a game whose secrets outlast it. */
  readonly keptFromReplay?: string;

  /** Decoration in a box 10em wide and 6em high: the page sizes it with a text size. */
  readonly Art: ComponentType;
  readonly presets: readonly Preset<Id>[];
  /** A badge for each of the view's `honours`, by its name. */
  readonly honours?: Readonly<Record<string, { readonly label: string; readonly icon: LucideIcon }>>;
  /** The host's controls below the presets. */
  readonly OptionsForm: ComponentType<OptionsFormProps<Id>>;
  /** Those of the unsent options that a view holds in another shape. */
  readonly viewUnsent?: (unsent: OptionsInput<Id>) => Partial<OptionsOf<Id>>;
  readonly rulesInForce: (options: OptionsOf<Id>, seatCount: number, names?: readonly string[]) => Rule[];
  /** Sections under the page's own heading; see `Lesson`. */
  readonly HowToPlay: ComponentType;
  /** Fills a padded flex column below the table's bar, which holds the round, clock and menus. See `useFit`. */
  readonly Board: ComponentType<BoardProps<Id>>;
  /** A word or two on what the room should be doing, such as "Vote now", for beside the big screen's clock. */
  readonly cue?: (view: StartedView<Id>) => string | undefined;
  /** Goes below the board in a replay, for secrets that the board has no place for. */
  readonly Secrets?: ComponentType<{ readonly view: StartedView<Id> }>;
  /** The standings of a finished game; see `Podium`. The page adds the headline and the rematch. */
  readonly Results: ComponentType<{ readonly view: StartedView<Id> }>;
  /** A player's own figures in this game, as cells of a grid; see `charts/`. Make it `lazy`. */
  readonly Charts?: ComponentType<{ readonly stats: PlayerGameStats }>;
  readonly fairnessCheck?: FairnessCheck<Id>;
}

/** All that the pages know of one game. */
export interface GameScreens<Id extends GameId = GameId> extends GameFacts<Id>, OwnScreens<Id> {}
