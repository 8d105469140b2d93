import { refusalOf, TestTable } from '@bluffhouse/engine/testing';
import { liarsDice } from './index.js';

const lobby = (options = {}) => TestTable.lobby(liarsDice, { options });

it('has every variation off by default', () => {
  expect(lobby().view(0).options).toEqual({
    roundLimit: null,
    turnSeconds: 60,
    onTimeout: 'auto-move',
    wildOnes: false,
    straightsWild: false,
    doubles: false,
    snyd: false,
    maxStake: null,
    penalty: null,
    silent: false,
  });
});

it.each([
  ['wildTwos', true],
  ['wildOnes', 'yes'],
  ['snyd', null],
  ['roundLimit', 0],
  ['roundLimit', 101],
  ['roundLimit', 1.5],
  ['maxStake', 0],
  ['maxStake', 101],
  ['turnSeconds', 1],
  ['onTimeout', 'wait'],
  ['penalty', '  '],
  ['penalty', 'x'.repeat(121)],
])('refuses %s: %j by name', (name, value) => {
  const refusal = refusalOf(() => lobby({ [name]: value }));
  expect(refusal).toEqual({ status: 400, code: 'invalid-options', detail: expect.stringContaining(name) });
});

it('changes only the options that are named, and switches off with null', () => {
  const test = lobby({ roundLimit: 3, maxStake: 9, penalty: 'Sing', doubles: true });
  test.send(0, { type: 'ChangeOptions', options: { snyd: true, doubles: undefined } });
  expect(test.view(1).options).toMatchObject({
    roundLimit: 3,
    maxStake: 9,
    penalty: 'Sing',
    doubles: true,
    snyd: true,
  });
  test.send(0, { type: 'ChangeOptions', options: { roundLimit: null, maxStake: null, penalty: null } });
  expect(test.view(1).options).toMatchObject({ roundLimit: null, maxStake: null, penalty: null, doubles: true });
});

it("keeps the penalty's words out of the log, where they could not be erased", () => {
  const test = lobby({ penalty: ' Sing  a verse ' });
  expect(test.view(1).options.penalty).toBe('Sing a verse');
  expect(JSON.stringify(test.events)).not.toContain('verse');
  test.texts.clear();
  expect(JSON.stringify(test.seenBy(1))).not.toContain('verse');
});

it('tells the platform when a table is silent', () => {
  expect([{}, { silent: true }].map((options) => liarsDice.isSilent!(lobby(options).table.options as any))).toEqual([
    false,
    true,
  ]);
});
