// Kept apart from the schemas, so that pages can use them without loading zod.

/** How long the host of a public lobby that could start may do nothing, before another player may take over. */
export const IDLE_HOST_MS = 2 * 60_000;
/** How long a public rematch keeps strangers from the seats of those whom it expects. */
export const SEAT_HOLD_MS = 60_000;
