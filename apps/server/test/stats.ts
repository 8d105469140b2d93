import { TestTable } from '@bluffhouse/engine/testing';
import { liarsDice } from '@bluffhouse/liars-dice';
import { loseRound } from '../../../libs/games/liars-dice/test/positions.js';
import { amend } from './scripted.js';

let ended = 0;
/** One round, which seat `loser` loses. Unless `at` is given, each ends a second after the last. */
export function quickGame(loser: number, { at = '', players = 2, ...more }: any = {}) {
  const test = TestTable.started(liarsDice, { players, options: { roundLimit: 1 } });
  test.now = at ? Date.parse(at) : test.now + 1000 * ++ended;
  return amend(loseRound(test, loser), more);
}
