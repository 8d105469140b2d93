import { TestTable } from '@bluffhouse/engine/testing';
import { liarsDice } from '@bluffhouse/liars-dice';
import { playerId, TestField } from '../test/index.js';
import { differenceAt, progressOf, resultOf } from './index.js';
import { pointsAt } from './points.js';

test('a no-show is someone who is away at the end and made no move, and the audit holds a result to its game', () => {
  const game = TestTable.arranged(liarsDice, { players: 3, director: 50 });
  const [opener] = game.table.progress.waitingFor;
  const [leaver, stayer] = [(opener + 1) % 3, (opener + 2) % 3];
  game.move(opener, 'PlaceBid', { quantity: 1, face: 2 });
  for (const player of [opener, leaver]) game.send(player, { type: 'LeaveGame' });
  expect(resultOf(game.table, game.events)).toBeNull();
  game.send({ kind: 'clock' }, { type: 'FinishGame' });
  const result = resultOf(game.table, game.events)!;
  expect(result.noShows).toEqual([playerId(leaver)]);
  expect(result.ranks![stayer]).toBe(1);

  const { tournament } = new TestField(0);
  const plan = { ...tournament.plan, tournamentId: game.table.arrangement!.tournamentId! };
  const table = { gameId: game.table.id, playerIds: [0, 1, 2].map(playerId), options: plan.options, result };
  const differs = (change: object, events = game.events) =>
    differenceAt({ ...tournament, plan }, { ...table, ...change }, events, () => liarsDice);
  expect(differs({})).toBeNull();
  expect(differs({}, [])).toBe('missing');
  expect(differs({ playerIds: table.playerIds.toReversed() })).toBe('seating');
  expect(differs({ options: { ...plan.options, snyd: true } })).toBe('options');
  expect(differs({ result: { ...result, ranks: [1, 1, 1] } })).toBe('result');
  expect(differs({ result: null })).toBe('not-taken-in');
  game.rule(1, { outcome: 'void-game' });
  expect(differs({})).toBe('not-taken-in');
});

test('a game that is called off during check-in scores only for those who came', () => {
  const game = TestTable.arranged(liarsDice, { players: 3, awaited: [0, 1], director: 50 });
  game.join(0);
  game.send({ kind: 'clock' }, { type: 'FinishGame' });
  const result = resultOf(game.table, game.events)!;
  expect(result.noShows).toEqual([playerId(1)]);
  expect(pointsAt({ playerIds: [0, 1, 2].map(playerId), result })).toEqual([50, 0, 50]);
  expect(progressOf(game.table, 1, []).seats.map(({ noShow }) => noShow)).toEqual([false, true, false]);
});

test('in a game too short to mark anyone as away, a no-show is whoever only let their clock run out', () => {
  const game = TestTable.arranged(liarsDice, { players: 3, options: { roundLimit: 1 }, director: 50 });
  const [silent] = game.table.progress.waitingFor;
  game.runClock();
  game.move((silent + 1) % 3, 'CallBluff');
  expect(game.table.seats.map(({ away }) => away)).toEqual([null, null, null]);
  expect(resultOf(game.table, game.events)!.noShows).toEqual([playerId(silent)]);
});
