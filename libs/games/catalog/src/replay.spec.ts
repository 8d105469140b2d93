import { replayStepSchema, viewsOfSteps } from '@bluffhouse/contracts';
import { hasEnded, historyOf, stepsOf, viewThrough, type Eyes, type Reader } from '@bluffhouse/engine';
import { playerId, TestTable } from '@bluffhouse/engine/testing';
import { DICE, PANTS, PEOPLE, playEvening, stored } from '../test/evening.js';
import { findGame } from './index.js';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

const stepsFor = (test: TestTable, eyes: Eyes, reader: Reader = 'staff') =>
  stepsOf(historyOf(stored(test), findGame)!, eyes, reader, test.lookups);

/** All that staff can be served of a game, through any eyes. */
const servedToStaff = (test: TestTable) =>
  JSON.stringify(['all' as const, ...[0, 1, 2].map((seat) => ({ seat }))].map((eyes) => stepsFor(test, eyes)));

describe.each([DICE, PANTS])('$title', (game) => {
  it('replays each seat as it was sent, at every revision, through reseating and hand-overs', () => {
    const types = new Set<string>();
    for (const seed of SEEDS) {
      const sent: any[] = [];
      const test = playEvening(game, seed, (now) => sent.push(...PEOPLE.map((player) => now.view(player))));
      const { moments } = historyOf(stored(test), findGame)!;
      for (const seat of [0, 1, 2, 3]) {
        const views = viewsOfSteps(JSON.parse(JSON.stringify(stepsFor(test, { seat }))));
        const live = sent.filter(({ you }) => you === seat);
        expect(live.map(({ revision }) => views[revision])).toEqual(live);
        expect(live.map(({ revision }) => viewThrough(moments[revision]!.table, { seat }, test.lookups))).toEqual(live);
      }
      for (const { type } of test.events) types.add(type);
    }
    expect([...types]).toEqual(expect.arrayContaining(['PlayerLeft', 'SeatHandedOver', 'ClockExpired', 'RulingMade']));
  });

  it('gives every step a whole sentence', () => {
    for (const step of SEEDS.flatMap((seed) => stepsFor(playEvening(game, seed), 'all'))) {
      expect(replayStepSchema.parse(step).sentence).toMatch(/^[A-Z\d](?!.*(undefined|null|NaN| {2})).*\.$/);
    }
  });

  it('tells a player no command id, no member of staff and no story that was not told', () => {
    for (const seed of SEEDS) {
      const test = playEvening(game, seed);
      const served = JSON.stringify(stepsFor(test, { playerId: playerId(2) }, { playerId: playerId(2) }));
      const sent = JSON.stringify(test.seenBy(2).events);
      const own = test.events.filter(({ metadata }) => (metadata.actor as any).playerId === playerId(2));
      const ownTexts = own.flatMap(
        ({ data }: any) => data.stories?.map((story: any) => test.texts.get(story.text)) ?? [],
      );
      const inherited = JSON.stringify(test.view(2));
      const tales = served.match(/Secret tale \d+\./g) ?? [];
      expect(tales.filter((tale) => !ownTexts.includes(tale) && !(sent + inherited).includes(tale))).toEqual([]);
      expect(test.events.filter(({ metadata }) => served.includes(metadata.commandId))).toEqual([]);
      expect(served).not.toMatch(new RegExp(`${playerId(90)}|Player 90`));
    }
  });
});

describe('a live game', () => {
  /** Rewrites every secret that a spectator has not been shown, as if the players had been dealt and written others. */
  function withOtherSecrets(test: TestTable): TestTable {
    const shown: any[] = test.seenBy(99).events;
    const after = (event: any, types: string[]) =>
      shown.slice(event.revision + 1).filter(({ type }) => types.includes(type));
    const isTold = (event: any) => {
      const next = after(event, ['StoriesWritten', 'StoriesRevealed']).find(
        ({ data }) => (data.seat ?? data.storyteller) === event.data.seat,
      );
      return next?.type === 'StoriesRevealed' ? next : undefined;
    };
    return test.fork((event) => {
      const { type, data } = event;
      if (type === 'GameCreated') data.seed = 'f'.repeat(64);
      if (type === 'DiceRolled' && after(event, ['RoundSettled']).length === 0) {
        data.hands = data.hands.map((hand: number[]) => hand.map((face) => (face % 6) + 1));
      }
      if (type === 'BallotCast' && after(event, ['StoriesRevealed']).length === 0) data.votes[0] = !data.votes[0];
      if (type === 'MostFunVoteCast') data.candidate++;
      if (type === 'StoriesWritten') {
        const reveal = isTold(event);
        for (const story of data.stories) {
          if (!reveal) story.truth = !story.truth;
          if (!reveal?.data.stories.length) story.text = 'another text';
        }
      }
      return event;
    });
  }

  it.each([DICE, PANTS])('of $title looks the same to staff whatever its unrevealed secrets are', (game) => {
    let compared = 0;
    for (const seed of SEEDS.slice(0, 3)) {
      playEvening(game, seed, (test) => {
        if (hasEnded(test.table)) return;
        expect(servedToStaff(withOtherSecrets(test))).toBe(servedToStaff(test));
        compared++;
      });
    }
    expect(compared).toBeGreaterThan(60);
  });

  it('stops at the reveal, short of the roll in the same append, until the game is closed', () => {
    const test = TestTable.started(DICE);
    const opener = test.view(0).state.toAct;
    const hands = [0, 1].map((player) => test.view(player).state.hand);
    expect(stepsFor(test, 'all').at(-1)!.type).toBe('GameStarted');
    test.move(opener, 'PlaceBid', { quantity: 1, face: 2 });
    test.move(1 - opener, 'CallBluff');
    const steps = stepsFor(test, 'all');
    expect(steps.at(-1)).toMatchObject({ type: 'RoundSettled', reveal: true, follows: true });
    expect(steps.find(({ type }) => type === 'DiceRolled')!.stateChanges!.hands).toEqual(hands);

    test.rule(1, { outcome: 'void-game' });
    expect(
      stepsFor(test, 'all')
        .map(({ type }) => type)
        .slice(-2),
    ).toEqual(['DiceRolled', 'RulingMade']);
  });
});

it('gives the odds from the mover’s own hand, and the time against the clock', () => {
  const test = TestTable.started(DICE).fork((event) => {
    if (event.type === 'DiceRolled')
      event.data = {
        round: 1,
        opener: 0,
        hands: [
          [4, 4, 1, 2, 6],
          [4, 3, 3, 5, 5],
        ],
      };
    return event;
  });
  const { askedAt, deadline } = test.table;
  test.now += 7000;
  test.move(0, 'PlaceBid', { quantity: 3, face: 4 });
  test.move(1, 'CallBluff');
  const [bid, call, reveal] = stepsFor(test, 'all').slice(-3);
  expect(bid).toMatchObject({ sentence: 'Player 0 bids three 4s.', by: 'player', timing: { askedAt, deadline } });
  expect(bid!.odds).toEqual({
    chance: expect.closeTo(1 - (5 / 6) ** 5),
    of: 'of at least three 4s, holding 1, 2, 4, 4, 6',
  });
  expect(call!.odds!.chance).toBeCloseTo((5 / 6) ** 5 + 5 * (1 / 6) * (5 / 6) ** 4);
  expect(reveal!.sentence).toBe('The count is 3 against a bid of three 4s, so the bid holds. Player 1 gives up a die.');
});
