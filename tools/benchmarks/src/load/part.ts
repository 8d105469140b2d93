import { type Bluffhouse, bluffhouseOn } from './bluffhouse.js';
import type { SharedPostgres } from './database.js';
import type { Options } from './options.js';
import type { Target } from './report.js';

/** What each part of the benchmark is given. */
export interface Bench {
  readonly options: Options;
  readonly postgres: SharedPostgres;
  readonly bluffhouse: Bluffhouse;
}

export interface Findings {
  /** For the file that `--json` names. */
  readonly figures: object;
  readonly targets: readonly Target[];
}

/** The open games that other parts leave behind would take memory and clocks. An EventStoreDB cannot be emptied. */
export const withNoGames = async ({ options, postgres, bluffhouse }: Bench): Promise<Bluffhouse> =>
  options.eventStoreUrl ? bluffhouse : bluffhouseOn(await postgres.freshDatabase(), options);
