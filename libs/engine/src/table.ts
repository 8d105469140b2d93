import type { AwayReason, ClosedReason, Hold, Status, TableSettings } from '@bluffhouse/contracts';
import type { Arrangement } from './arrangement.js';
import type { FinishReason, Heritage, RematchOffer, RulingData } from './events.js';
import type { Game, Progress } from './game.js';
import type { Grace } from './grace.js';
import type { Lobby } from './lobby.js';
import { isShielded } from './rated-play.js';

export interface Seat {
  readonly playerId: string;
  readonly bot: { readonly level: string; readonly persona: number } | null;
  /** The digest of the player's entropy, or empty. */
  readonly entropy: string;
  readonly away: AwayReason | null;
  readonly missedClocks: number;
  readonly actedAt: string;
  /** Whether the player was there when their seat's play ended, if it ended before the game did. */
  readonly finished: 'present' | 'away' | null;
}

export interface MadeRuling extends RulingData {
  readonly staffId: string;
  readonly at: string;
  readonly revision: number;
}

export interface Pause {
  readonly turn: number;
  readonly remainingMs: number | null;
  readonly since: string;
  /** In a rated game, when the host's time runs out. The table's `deadline` is then this. */
  readonly endsAt: string | null;
}

/** One game at one table: the fold of its stream. It holds secrets, so it leaves only through `viewTable`. */
export interface Table {
  readonly id: string;
  readonly code: string;
  readonly game: Game;
  readonly options: object;
  readonly settings: TableSettings;
  readonly seed: string;
  readonly commitment: string;
  readonly randomnessVersion: number;
  readonly previous: Heritage | null;
  readonly revision: number;
  readonly updatedAt: string;
  readonly status: Status;
  readonly closedReason: ClosedReason | null;
  /** Ended by staff who sat at it, which is allowed only when there are no other staff. */
  readonly closedConflicted: boolean;
  /** Null at an arranged table. */
  readonly hostId: string | null;
  /** Its `awaited` are those who have yet to check in, or after the start, to come. */
  readonly arrangement: Arrangement | null;
  readonly seats: readonly Seat[];
  readonly barred: readonly string[];
  readonly lobby: Lobby;
  /** For the next game: who is waiting for a seat, and the sender of every request so far. */
  readonly seatRequests: { readonly waiting: readonly string[]; readonly made: readonly string[] };
  /** Whether the lobby is public, or was with others seated: going private must not hide a change of rules. */
  readonly wasPublic: boolean;
  /** When the rules last changed with another player seated. */
  readonly rulesChangedAt: string | null;
  readonly rated: boolean;
  /** Null before the start. */
  readonly tableRulesVersion: number | null;
  readonly hostTimeUsedMs: number;
  /** By seat numbers: each time that a rated game's host removed a player who was in touch. */
  readonly removals: readonly { readonly host: number; readonly removed: number }[];
  /** The game's own state; null before the start. */
  readonly state: object | null;
  readonly progress: Progress;
  readonly askedAt: string | null;
  readonly deadline: string | null;
  readonly pause: Pause | null;
  readonly grace: Grace;
  /** The ranks in force, which rulings may have changed. */
  readonly ranks: readonly number[] | null;
  /** How the game finished, before any ruling. */
  readonly result: {
    readonly ranks: readonly number[];
    readonly forfeited: readonly number[];
    readonly reason: FinishReason;
  } | null;
  readonly endedAt: string | null;
  /** Those in force: one for each case that was ruled on. */
  readonly rulings: readonly MadeRuling[];
  /** Those that an appeal took the place of. */
  readonly superseded: readonly MadeRuling[];
  /** Players whose seat was handed to someone else. */
  readonly replacedIds: readonly string[];
  readonly rematch: RematchOffer | null;
}

/** Where a game finds the host of an arranged table, and so where its director makes a host's moves from. */
export const NO_SEAT = -1;

/** The seat whose secrets a player may see. A removed player has none. */
export function seatOf(table: Table, playerId: string | null): number | null {
  const seat = table.seats.findIndex((each) => each.playerId === playerId && each.away !== 'removed');
  return seat < 0 ? null : seat;
}

export const hasEnded = (table: Table): boolean => table.status !== 'lobby' && table.status !== 'playing';

/** Every person who has a seat or had one in play, removed players too. */
export const peopleOf = ({ seats, replacedIds }: Table): string[] => [
  ...new Set([...seats.filter((seat) => !seat.bot).map((seat) => seat.playerId), ...replacedIds]),
];

/** Who may replay the game once it has ended, beside staff. */
export const mayLookBack = (table: Table, playerId: string): boolean =>
  peopleOf(table).includes(playerId) || table.arrangement?.directorId === playerId;

export const isPresentHuman = (seat: Seat): boolean => !seat.bot && !seat.away;

/** Why play is waiting for people to come back, if it is. */
export function holdOf(table: Table): Hold | null {
  if (table.status !== 'playing' || !table.seats.some((seat) => seat.away)) return null;
  // Someone who played their seat out, or was removed while in touch, has a result to keep, so that game is finished.
  const hasGivenUp = ({ bot, away, finished }: Seat, seat: number): boolean =>
    bot !== null || (away !== null && finished !== 'present' && !isShielded(table, seat));
  if (table.seats.every(hasGivenUp)) return 'abandoned';
  const present = table.seats.filter((seat) => !seat.away).length;
  return table.game.bots.standIn === null && present < table.game.minSeats ? 'short-handed' : null;
}

/** The level of the bot that plays a seat now, whether its own or as a stand-in. */
export function botLevelOf(table: Table, seat: number): string | null {
  const { bot, away } = table.seats[seat] ?? {};
  return bot?.level ?? (away ? table.game.bots.standIn : null);
}

export function waitingFor(table: Table): readonly number[] {
  if (table.status !== 'playing' || holdOf(table)) return [];
  if (table.game.bots.standIn !== null) return table.progress.waitingFor;
  return table.progress.waitingFor.filter((seat) => !table.seats[seat]?.away);
}

/** A changed copy. Spreading an object of this size, copy after copy, is several times slower than listing it. */
export function withChanges(table: Table, ...changes: Partial<Table>[]): Table {
  const copy: Table = {
    id: table.id,
    code: table.code,
    game: table.game,
    options: table.options,
    settings: table.settings,
    seed: table.seed,
    commitment: table.commitment,
    randomnessVersion: table.randomnessVersion,
    previous: table.previous,
    revision: table.revision,
    updatedAt: table.updatedAt,
    status: table.status,
    closedReason: table.closedReason,
    closedConflicted: table.closedConflicted,
    hostId: table.hostId,
    arrangement: table.arrangement,
    seats: table.seats,
    barred: table.barred,
    lobby: table.lobby,
    seatRequests: table.seatRequests,
    wasPublic: table.wasPublic,
    rulesChangedAt: table.rulesChangedAt,
    rated: table.rated,
    tableRulesVersion: table.tableRulesVersion,
    hostTimeUsedMs: table.hostTimeUsedMs,
    removals: table.removals,
    state: table.state,
    progress: table.progress,
    askedAt: table.askedAt,
    deadline: table.deadline,
    pause: table.pause,
    grace: table.grace,
    ranks: table.ranks,
    result: table.result,
    endedAt: table.endedAt,
    rulings: table.rulings,
    superseded: table.superseded,
    replacedIds: table.replacedIds,
    rematch: table.rematch,
  };
  for (const change of changes) Object.assign(copy, change);
  return copy;
}
