import type { Actor, AwayReason, ClosedReason, Ruling, Standings, TableSettings } from '@bluffhouse/contracts';
import type { Arrangement } from './arrangement.js';
import type { GameEvent, TextId, Upcaster, Upcasters } from './game.js';

/** What a rematch inherits from the games before it. */
export interface Heritage {
  readonly gameId: string;
  readonly game: string;
  readonly championId: string | null;
  /** By kind of game. */
  readonly carries: Readonly<Record<string, unknown>>;
  /** Players whom a host removed. */
  readonly barred: readonly string[];
  /** The people who were there at the end, and then those who asked for a seat. */
  readonly expected: readonly string[];
  /** By kind of game: how the table last played it. */
  readonly setups: Readonly<Record<string, Setup>>;
}

/** By option that holds a seat: the player who was picked. */
export type Picks = Readonly<Record<string, string>>;

export interface Setup {
  readonly options: object;
  readonly picks: Picks;
}

/** What a ruling on the game before has made of a rematch's heritage. */
export interface HeritageRevision extends Pick<Heritage, 'championId' | 'carries'> {
  /** The revision of that game from which it follows. */
  readonly asOf: number;
}

export interface RematchOffer {
  readonly gameId: string;
  readonly game: string;
  readonly hostId: string;
  readonly options: object;
}

export interface RulingData {
  readonly rulingId: string;
  readonly caseId: string;
  readonly round: number;
  /** On appeal: the case's first ruling. */
  readonly supersedes: string | null;
  readonly ruling: Ruling;
  readonly noteId: TextId;
  /** Whether its maker had a stake in it, there being no other member of staff. */
  readonly conflicted: boolean;
  /** Under all the rulings now in force. Null if the game is not finished, or is void. */
  readonly standings: Standings | null;
}

export type FinishReason = 'played-out' | 'short-handed' | 'idle' | 'time';

interface TableEventData {
  GameCreated: {
    gameId: string;
    code: string;
    game: string;
    /** In seat 0. Null at an arranged table. */
    hostId: string | null;
    arrangement: Arrangement | null;
    options: object;
    settings: TableSettings;
    seed: string;
    commitment: string;
    randomnessVersion: number;
    lobbyRulesVersion: number;
    previous: Heritage | null;
  };
  /** Only in the lobby. */
  HeritageRevised: HeritageRevision;
  OptionsChanged: { options: object; settings: TableSettings };
  PlayerJoined: { playerId: string; entropy: string };
  /** At an arranged table, before the start. An empty `entropy` leaves the seat's as it was. */
  PlayerCheckedIn: { seat: number; playerId: string; entropy: string };
  BotAdded: { playerId: string; level: string; persona: number };
  /** Before the start: the seat goes, and later seats move up. */
  PlayerLeft: { playerId: string; removed: boolean };
  HostChanged: { playerId: string };
  GameStarted: {
    playerIds: string[];
    entropies: string[];
    rated: boolean;
    rulesVersion: number;
    tableRulesVersion: number;
  };
  /** The host of a rated game is removing a player who is in touch. `PlayerWentAway` follows. */
  HostForfeited: { seat: number; playerId: string; removedSeat: number };
  PlayerWentAway: { seat: number; playerId: string; reason: AwayReason };
  PlayerReturned: { seat: number; playerId: string };
  SeatHandedOver: { seat: number; from: string; to: string };
  /** A latecomer wants a seat in the next game. */
  SeatRequested: { playerId: string };
  SeatRequestWithdrawn: { playerId: string };
  ClockPaused: { remainingMs: number | null };
  ClockResumed: { deadline: string | null };
  ClockExtended: { deadline: string; reason: 'host' | 'outage' };
  ClockExpired: { turn: number; seats: number[] };
  /** `ranks` are as played. If rulings were made during play, `standings` takes them in. */
  GameFinished: { ranks: number[]; forfeited: number[]; reason: FinishReason; standings?: Standings };
  GameClosed: { reason: ClosedReason };
  RematchOffered: RematchOffer;
  RulingMade: RulingData;
}

export type TableEventType = keyof TableEventData;
export type TableEvent<Type extends TableEventType = TableEventType> = {
  [Each in Type]: { readonly type: Each; readonly data: Readonly<TableEventData[Each]> };
}[Type];

const withSetting =
  (setting: Partial<TableSettings>): Upcaster =>
  (data) => ({ ...data, settings: { ...(data as { settings: object }).settings, ...setting } });
const withRatedSetting = withSetting({ rated: true });
const withGuestsWelcome = withSetting({ accountsOnly: false });

const underFirstLobbyRules: Upcaster = (data) => {
  const { previous } = data as { previous: object | null };
  const inherited = previous && { ...previous, expected: [], setups: {} };
  return { ...withGuestsWelcome(data), lobbyRulesVersion: 1, previous: inherited };
};

/** Lists every table event, with the upcasters that bring its older versions up to date. */
export const TABLE_UPCASTERS: Upcasters = {
  GameCreated: [withRatedSetting, underFirstLobbyRules, (data: object) => ({ ...data, arrangement: null })],
  HeritageRevised: [],
  OptionsChanged: [withRatedSetting, withGuestsWelcome],
  PlayerJoined: [],
  PlayerCheckedIn: [],
  BotAdded: [],
  PlayerLeft: [],
  HostChanged: [],
  GameStarted: [(data: object) => ({ ...data, tableRulesVersion: 1 })],
  HostForfeited: [],
  PlayerWentAway: [],
  PlayerReturned: [],
  SeatHandedOver: [],
  SeatRequested: [],
  SeatRequestWithdrawn: [],
  ClockPaused: [],
  ClockResumed: [],
  ClockExtended: [],
  ClockExpired: [],
  GameFinished: [],
  GameClosed: [],
  RematchOffered: [],
  RulingMade: [],
} satisfies Record<TableEventType, unknown>;

export const isTableEvent = (event: GameEvent): event is TableEvent => Object.hasOwn(TABLE_UPCASTERS, event.type);

/** These come from outside the table, so they do not keep it from being idle. */
export const isSeatRequestEvent = ({ type }: GameEvent): boolean =>
  type === 'SeatRequested' || type === 'SeatRequestWithdrawn';

export interface EventMetadata {
  /** The schema version of the event's data. */
  readonly version: number;
  readonly commandId: string;
  /** The type of the command. */
  readonly command: string;
  readonly actor: Actor;
  readonly at: string;
  /** The round that the event happened in; for an event that opens a round, that one. */
  readonly round: number;
  /** The deadline in force once the whole command is applied. */
  readonly deadline: string | null;
}

export interface RecordedEvent extends GameEvent {
  readonly revision: number;
  readonly metadata: EventMetadata;
}
