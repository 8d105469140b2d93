import { HOST_EXPIRY_MS, PLAYER_EXPIRY_MS } from '@bluffhouse/contracts';
import { isUnderFirstRules, limitsHost } from './rated-play.js';
import { waitingFor, type Table } from './table.js';

/** How long the open decision must have waited before any player may expire it. Null if only the host may. */
export function playerExpiryMs(table: Table): number | null {
  const { seats, hostId, progress, pause } = table;
  // A rated game's pause ends by itself.
  if (isUnderFirstRules(table) || (pause && limitsHost(table))) return null;
  const awaited = waitingFor(table);
  const hasClock = progress.seconds > 0 && !pause;
  // Others who are deciding too keep the time that their clock gives them.
  const waitsForHost = awaited.some((seat) => seats[seat]?.playerId === hostId) && (!hasClock || awaited.length === 1);
  if (waitsForHost) return HOST_EXPIRY_MS;
  return (limitsHost(table) || table.arrangement) && !hasClock && awaited.length > 0 ? PLAYER_EXPIRY_MS : null;
}
