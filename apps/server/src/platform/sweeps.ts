import type { Resources } from './resources.js';

const STANDING_BY_POLLS = 10;

/** How often to look for work that any node may do. A node that runs no projections only stands by for those that do. */
export const sweepEveryMs = ({ settings, timing }: Resources): number =>
  timing.pollMs * (settings.projections ? 1 : STANDING_BY_POLLS);
