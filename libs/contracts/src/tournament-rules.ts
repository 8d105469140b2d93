// Kept apart from the schemas, so that pages can use them without loading zod.

export const MIN_TOURNAMENT_PLAYERS = 4;
export const MAX_TOURNAMENT_PLAYERS = 256;
export const MAX_TOURNAMENT_ROUNDS = 10;
export const MAX_TOURNAMENT_NAME_LENGTH = 60;
export const DEFAULT_BREAK_SECONDS = 30;
export const MAX_BREAK_SECONDS = 3600;
export const DEFAULT_CHECK_IN_SECONDS = 30;
/** How far ahead `startsAt` may lie, and how long a tournament without one waits for its start. */
export const TOURNAMENT_LEAD_DAYS = 30;

/** The sizes of a round's tables, the largest first. */
export function tableSizes(players: number, tableSize: number): number[] {
  const count = tableSize === 2 ? Math.floor(players / 2) : Math.ceil(players / tableSize);
  return Array.from({ length: count }, (_, table) => Math.floor(players / count) + Number(table < players % count));
}
