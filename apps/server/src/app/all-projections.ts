import { allGamesProjection } from '../admin/all-games.projection.js';
import { rulingsProjection } from '../disputes/rulings.projection.js';
import { fairPlayProjection } from '../fair-play/fair-play.projection.js';
import type { Resources } from '../platform/resources.js';
import type { Projection } from '../projections/projection.js';
import { statsProjection } from '../stats/stats.projection.js';
import { liveGamesProjection } from '../tables/live-games.projection.js';
import { tournamentsProjection } from '../tournaments/tournaments.projection.js';

type Entry = Projection | ((resources: Resources) => Projection);

/** Every projection. The server and `bluffhouse rebuild` both run them, so none may need Nest. */
const PROJECTIONS: readonly Entry[] = [
  liveGamesProjection,
  rulingsProjection,
  allGamesProjection,
  statsProjection,
  fairPlayProjection,
  tournamentsProjection,
];

export const allProjections = (resources: Resources): Projection[] =>
  PROJECTIONS.map((entry) => (typeof entry === 'function' ? entry(resources) : entry));
