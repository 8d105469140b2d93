import type { SeatView } from '@bluffhouse/contracts';

/** Undefined for a bot, and until presence is known. */
export const isOnline = ({ bot, playerId }: SeatView, connected: readonly string[] | undefined): boolean | undefined =>
  bot === null ? connected?.includes(playerId) : undefined;
