import { againstRules, type ReplayQuery } from '@bluffhouse/contracts';
import { viewThrough } from '@bluffhouse/engine';
import { joinerOf, readGame, type GameSource } from '../tables/game-source.js';
import { defineJob } from '../workers/job.js';
import { eyesOf, requireHistory } from './histories.js';

interface Input {
  readonly staffId: string;
  readonly gameId: string;
  readonly position: ReplayQuery;
}

export const job = defineJob(import.meta.url, async ({ staffId, gameId, position }: Input, main: GameSource) => {
  const history = requireHistory(await readGame(main, gameId), staffId);
  const last = history.last.table.revision;
  const { at = last, as } = position;
  const table = history.moments[at]?.table;
  if (!table && history.live) {
    throw againstRules('not-revealed', `The game is live, so its replay stops at revision ${last}, the last reveal.`);
  }
  if (!table) throw againstRules('revision-ahead', `The game ends at revision ${last}.`);
  const eyes = eyesOf(history, as);
  const reading = { ...table.settings, asTyped: eyes === 'all', readerId: staffId };
  return joinerOf(main)(reading, (lookups) => viewThrough(table, eyes, lookups));
});
