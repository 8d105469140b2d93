import { rulingsProjection } from '../disputes/registrar.js';
import { liveGamesProjection } from '../lobby/live-games.projection.js';
import { allGamesProjection } from '../overview/all-games.projection.js';
import type { Resources } from '../platform/resources.js';
import { statsProjection } from '../stats/stats.projection.js';
import type { Projection } from './projection.js';

type Entry = Projection | ((resources: Resources) => Projection);

/** Every projection. The server and `bluffhouse rebuild` both run them, so none may need Nest. */
const PROJECTIONS: readonly Entry[] = [liveGamesProjection, rulingsProjection, allGamesProjection, statsProjection];

export const allProjections = (resources: Resources): Projection[] =>
  PROJECTIONS.map((entry) => (typeof entry === 'function' ? entry(resources) : entry));
