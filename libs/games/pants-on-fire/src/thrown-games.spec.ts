import { conductIn } from '@bluffhouse/engine';
import { playRound, start } from '../test/table.js';
import { pantsOnFire } from './index.js';

it('gives figures for each voter, and holds against them only ballots that cannot score', () => {
  const test = playRound(start(3, { rounds: 1 }), (seat) => ['TFF', 'FTT', 'TTT'][seat]);
  const hooks = pantsOnFire.thrownGames!;
  const said = conductIn(test.table, test.events).map(({ figures, longShot }) => [
    hooks.summarise(figures),
    longShot && hooks.describe(longShot.detail, 'Cy'),
  ]);
  expect(said).toEqual([
    ['Right votes: 6 of 6.', null],
    ['Right votes: 0 of 6.', null],
    ['Right votes: 2 of 6.', 'Cy voted all three stories true, which cannot score.'],
  ]);
});
