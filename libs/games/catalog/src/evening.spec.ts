import { audit } from '@bluffhouse/engine';
import { refusalOf, TestTable } from '@bluffhouse/engine/testing';
import { DICE, PANTS, playedOut, stored } from '../test/evening.js';
import { findGame } from './index.js';

const START = { type: 'StartGame' };
const LEAVE = { type: 'LeaveGame' };
const pick = (test: TestTable, firstStoryteller: number | null) =>
  test.send(0, { type: 'ChangeOptions', options: { firstStoryteller } });

function firstTeller(test: TestTable) {
  const { seats, options } = test.view(0);
  return seats[options.firstStoryteller]?.name ?? options.firstStoryteller;
}

function play(test: TestTable, host: number, ...joiners: number[]) {
  for (const player of joiners) test.join(player);
  test.send(host, START);
  return playedOut(test.table.game, {}, test);
}

describe('who tells first', () => {
  it('is the person who was picked, whoever comes and goes, and changes no rule by moving', () => {
    const test = TestTable.lobby(PANTS, { players: 4 });
    pick(test, 2);
    const { rulesChangedAt } = test.table;
    test.now += 1000;
    const after = (action) => (action(), firstTeller(test));
    expect([() => test.send(1, LEAVE), () => test.send(2, LEAVE), () => test.join(2)].map(after)).toEqual([
      'Player 2',
      null,
      'Player 2',
    ]);
    expect(test.table.rulesChangedAt).toBe(rulesChangedAt);
    pick(test, 0);
    expect(after(() => test.send(3, LEAVE))).toBe('Player 0');
    pick(test, null);
    expect([after(() => test.join(3)), test.replayed()]).toEqual([null, test.table]);
  });

  it('stays a seat at a table that the first release opened, which still audits', () => {
    const test = TestTable.lobby(PANTS, { players: 3, options: { firstStoryteller: 1, rounds: 1 } }).fork((event) => {
      if (event.type !== 'GameCreated') return event;
      const data = { ...event.data, lobbyRulesVersion: undefined };
      return { ...event, data, metadata: { ...event.metadata, version: 1 } };
    });
    test.send(1, LEAVE);
    expect(firstTeller(test)).toBe('Player 2');
    expect(audit(stored(play(test, 0)), findGame).verdict).toBe('agrees');
  });
});

it("a switch to Liar's Dice and back keeps the deck, the rules and the first storyteller", () => {
  const deck = ['A first job', 'A lost key', 'A long night'];
  const options = { deck, rounds: 1, scoring: 'advanced', firstStoryteller: 1 };
  const first = play(TestTable.lobby(PANTS, { players: 3, options }), 0);
  const dice = play(first.rematch(1, { game: DICE, options: { roundLimit: 1 } }), 1, 0, 2);
  const back = dice.rematch(2, { game: PANTS });
  expect(back.view(2).options).toMatchObject({
    deck: { size: 3 },
    rounds: 1,
    scoring: 'advanced',
    firstStoryteller: null,
  });

  play(back, 2, 0, 1);
  expect(back.events.find(({ type }) => type === 'PlayOpened').data.firstStoryteller).toBe(2);
  expect(back.view(2).state.topics.toSorted()).toEqual(deck.toSorted());
  expect(audit(stored(back), findGame, stored(dice)).verdict).toBe('agrees');
  expect(back.rematch(0, { game: DICE }).view(0).options.roundLimit).toBe(1);
});

it('a player cannot cut short the writing clock of others by calling time on the host', () => {
  const test = TestTable.started(PANTS, { players: 3 });
  const write = (player: number) => {
    const stories = [true, false, false].map((truth) => ({ text: 'A tale.', truth }));
    test.send(player, { type: 'TellStories', round: 1, stories });
  };
  const expire = () => refusalOf(() => test.move(1, 'ExpireDecision'))?.code;
  write(1);
  test.now += 60_000;
  expect(expire()).toBe('not-host');
  write(2);
  expect([expire(), test.view(1).state.phase]).toEqual([undefined, 'voting']);
});
