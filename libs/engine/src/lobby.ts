import { IDLE_HOST_MS, SEAT_HOLD_MS } from '@bluffhouse/contracts';
import type { Picks, TableEvent } from './events.js';
import type { Game, GameEvent } from './game.js';
import { seatOf, type Table } from './table.js';

/**
 * The version of the rules before the start. A table keeps the one under which it was opened.
 * 2 made a picked seat follow its player, and told a rematch whom to expect and how each game was last set up.
 */
export const LOBBY_RULES_VERSION = 2;

export interface Lobby {
  readonly rulesVersion: number;
  readonly openedAt: string;
  /** Those whom a rematch expects, and who have not yet sat down. */
  readonly expected: readonly string[];
  readonly picks: Picks;
  /** Since when the present host has had enough players to start. */
  readonly readySince: string | null;
}

const valueOf = (options: object, name: string): unknown => (options as Record<string, unknown>)[name];

/** A pick lasts until its option is given another value. */
const picksThatStand = (picks: Picks, before: object, after: object): Picks =>
  Object.fromEntries(Object.entries(picks).filter(([name]) => valueOf(before, name) === valueOf(after, name)));

export function openLobby(game: Game, data: TableEvent<'GameCreated'>['data'], at: string): Lobby {
  const setup = data.previous?.setups[game.id];
  return {
    rulesVersion: data.lobbyRulesVersion,
    openedAt: at,
    expected: data.previous?.expected.filter((playerId) => playerId !== data.hostId) ?? [],
    picks: setup ? picksThatStand(setup.picks, setup.options, data.options) : {},
    readySince: null,
  };
}

/** Points each option that holds a seat at its player, or at none while they have no seat. A new pick is of whoever sits there. */
export function followPicks(table: Table): Pick<Table, 'options' | 'lobby'> {
  const { game, seats, lobby } = table;
  const picks = { ...lobby.picks };
  let { options } = table;
  for (const name of lobby.rulesVersion > 1 ? (game.seatOptions ?? []) : []) {
    const seat = valueOf(options, name);
    const playerId = picks[name] ?? (typeof seat === 'number' ? seats[seat]?.playerId : undefined);
    if (!playerId) continue;
    picks[name] = playerId;
    options = { ...options, [name]: seatOf(table, playerId) };
  }
  return { options, lobby: { ...lobby, picks } };
}

/** What follows in a lobby from the event that took it from `before` to `after`. */
export function lobbyChange(before: Table, after: Table, { type }: GameEvent, at: string): Partial<Table> {
  const { lobby, seats, hostId, game } = after;
  const readySince = seats.length < game.minSeats ? null : (hostId === before.hostId && lobby.readySince) || at;
  const expected = lobby.expected.filter((playerId) => seatOf(after, playerId) === null);
  const picks = type === 'OptionsChanged' ? picksThatStand(lobby.picks, before.options, after.options) : lobby.picks;
  return followPicks({ ...after, lobby: { ...lobby, readySince, expected, picks } });
}

export function seatsHeldUntil({ lobby, settings }: Table): number | null {
  const holds = settings.visibility === 'public' && lobby.expected.length > 0;
  return holds ? Date.parse(lobby.openedAt) + SEAT_HOLD_MS : null;
}

/** When a public lobby may be taken from a host who is in touch. Time without enough players does not count. */
export function takeOverAt({ status, settings, lobby, seats, hostId }: Table): number | null {
  if (status !== 'lobby' || settings.visibility !== 'public' || !lobby.readySince) return null;
  const actedAt = seats.find((seat) => seat.playerId === hostId)?.actedAt ?? lobby.readySince;
  return Math.max(Date.parse(lobby.readySince), Date.parse(actedAt)) + IDLE_HOST_MS;
}
