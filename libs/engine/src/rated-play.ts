import { HOST_TIME_MS, RULES_NOTICE_MS, type UnratedReason } from '@bluffhouse/contracts';
import type { PlayerFacts } from './decision.js';
import type { Table } from './table.js';

/**
 * The version of the rules that all games share. A game keeps the one under which it began.
 * 2 added `settings.rated`, the limits on a rated game's host, a rank below the leavers for the disqualified, any
 * player's right to time out the host, and a clock that leaving does not restart. A game's own rules may ask for it too.
 */
export const TABLE_RULES_VERSION = 2;

export const isUnderFirstRules = (table: Table): boolean => table.tableRulesVersion === 1;

/** Whether the host's powers are limited, so that they give no edge. */
export const limitsHost = (table: Table): boolean => table.rated && !isUnderFirstRules(table);

/** What is left for pauses and for the host's own decisions. A pause is charged when it ends. */
export const hostTimeLeftMs = (table: Table): number =>
  limitsHost(table) ? Math.max(0, HOST_TIME_MS - table.hostTimeUsedMs) : Infinity;

export const isHostAwaited = ({ progress, seats, hostId }: Table): boolean =>
  progress.waitingFor.some((seat) => seats[seat]?.playerId === hostId);

/** Whether a seat's player was removed while in touch, and so is not held to have walked out. */
export const isShielded = ({ removals }: Table, seat: number): boolean =>
  removals.some(({ removed }) => removed === seat);

/** When a start no longer counts as too soon after a change of rules, or null if none counts. */
export function rulesSettleAt({ rulesChangedAt, wasPublic }: Table): number | null {
  return rulesChangedAt && wasPublic ? Date.parse(rulesChangedAt) + RULES_NOTICE_MS : null;
}

/** Why a game that started now would not be rated. */
export function unratedReasons(table: Table, facts: PlayerFacts, now: number): UnratedReason[] {
  const people = table.seats.flatMap(({ bot, playerId }) =>
    bot || facts.botAccounts?.has(playerId) ? [] : [playerId],
  );
  const reasons: [UnratedReason, applies: boolean][] = [
    ['switched-off', !table.settings.rated],
    ['bot', people.length < table.seats.length],
    ['guest', people.some((playerId) => !facts.registered.has(playerId))],
    ['barred', people.some((playerId) => facts.barredFromRated?.has(playerId))],
    ['rules-changed', now < (rulesSettleAt(table) ?? 0)],
  ];
  return reasons.flatMap(([reason, applies]) => (applies ? [reason] : []));
}
