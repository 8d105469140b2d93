import { isoTime } from '@bluffhouse/engine';
import { refusalOf } from '@bluffhouse/engine/testing';
import { pantsOnFire } from '@bluffhouse/pants-on-fire';
import { DIRECTOR, playerId, TestField } from '../test/index.js';
import { DAY_MS, nextStep, statusOf, tableFor, winnersOf } from './index.js';

const codeOf = (action: () => unknown) => refusalOf(action)?.code;
const CLOCK = { kind: 'clock' } as const;
const NOW = Date.parse('2026-01-01T19:00:00Z');

describe('opening', () => {
  const deck = Array.from({ length: 6 }, (_, topic) => `Topic ${topic}`);
  test.each([
    [{ options: { turnSeconds: 0 } }, undefined, 'unfit-options', /turnSeconds/],
    [{ options: { wildOne: true } }, undefined, 'invalid-options', /wildOne/],
    [{ options: { writeSeconds: 0 } }, pantsOnFire, 'unfit-options', /writeSeconds/],
    [{ options: { telling: 'aloud' } }, pantsOnFire, 'unfit-options', /telling/],
    [{ options: { firstStoryteller: 0 } }, pantsOnFire, 'unfit-options', /firstStoryteller/],
    [{ options: { deck }, tableSize: 8 }, pantsOnFire, 'deck-too-small', /6 different topics/],
    [{ tableSize: 8 }, { ...pantsOnFire, maxSeats: 6 }, 'bad-table-size', /table of 7/],
    [{ startsAt: isoTime(NOW - DAY_MS) }, undefined, 'bad-start', /past/],
    [{ startsAt: isoTime(NOW + 31 * DAY_MS) }, undefined, 'bad-start', /30 days/],
  ])('refuses %j', (request, game, code, detail) => {
    expect(refusalOf(() => new TestField(0, request, 1, game))).toMatchObject({
      code,
      detail: expect.stringMatching(detail),
    });
  });

  test('the log holds neither the name nor typed entropy', () => {
    const field = new TestField(0, { options: { penalty: 'Sing a song' } });
    field.enter(1, { entropy: 'my lucky words' });
    expect(JSON.stringify(field.events)).not.toMatch(/Club night|Sing|lucky/);
  });
});

describe('entering', () => {
  test('takes the code, an account if that is asked for, and a free place', () => {
    const field = new TestField(255, { settings: { accountsOnly: true } });
    field.guests = [300];
    expect(codeOf(() => field.enter(301, { code: 'WRONG1' }))).toBe('wrong-code');
    expect(codeOf(() => field.enter(300))).toBe('accounts-only');
    expect([field.enter(301), field.enter(301)]).toEqual([['PlayerEntered'], []]);
    expect(codeOf(() => field.enter(302))).toBe('tournament-full');
    field.send(301, { type: 'LeaveTournament' });
    expect(field.enter(302)).toEqual(['PlayerEntered']);
  });

  test('a latecomer has nothing for the rounds missed, and a no-show may return, even for the final', () => {
    const field = new TestField(4, { rounds: 2, final: true }).start();
    field.enter(4);
    field.score(field.tournament.rounds[0][0], [1, 2, 3, 4], [3]);
    expect(field.advance().seating.flat().sort()).toEqual([0, 1, 2, 4]);
    expect(field.playRound().standingOf(4).byRound).toEqual([null, 0]);
    expect(codeOf(() => field.enter(5))).toBe('entries-closed');
    expect(field.enter(3)).toEqual(['PlayerEntered']);
  });

  test('coming and going has a limit', () => {
    const field = new TestField(0);
    for (let times = 0; times < 20; times++) {
      field.enter(1);
      field.send(1, { type: 'LeaveTournament' });
    }
    expect(codeOf(() => field.enter(1))).toBe('too-many-entries');
  });
});

describe('time', () => {
  test('it starts at its time once four have entered, and lapses a day later without them', () => {
    const startsAt = isoTime(NOW + 3600_000);
    const [full, empty] = [new TestField(4, { startsAt }), new TestField(3, { startsAt })];
    expect(full.send(CLOCK, { type: 'AdvanceTournament' })).toEqual([]);
    expect(full.events.at(-1)!.metadata.deadline).toBe(startsAt);
    expect(statusOf(full.advance().tournament)).toBe('playing');
    expect(empty.advance().tournament.ending).toEqual({
      at: isoTime(NOW + 3600_000 + DAY_MS),
      cancelReason: 'never-started',
    });
  });

  test('a round is seated once however often that is asked, and a result counts once', () => {
    const field = new TestField(4).start().playRound();
    const { result } = field.tournament.rounds[0][0];
    field.now += 59_999;
    expect(field.send(CLOCK, { type: 'AdvanceTournament' })).toEqual([]);
    field.now += 1;
    expect([1, 2].map(() => field.send(CLOCK, { type: 'AdvanceTournament' }))).toEqual([['RoundSeated'], []]);
    expect(statusOf(field.tournament)).toBe('break');
    expect(field.send(CLOCK, { type: 'ScoreTables', results: [result, { ...result, asOf: 0, ranks: null }] })).toEqual(
      [],
    );
  });

  test('a pause holds the next round back, for a day at most, and a whole break follows it', () => {
    const field = new TestField(4).start();
    field.send(DIRECTOR, { type: 'PauseTournament' });
    field.playRound().now += 3600_000;
    expect(field.send(CLOCK, { type: 'AdvanceTournament' })).toEqual([]);
    expect(nextStep(field.tournament)).toEqual({ what: 'resume', at: NOW + DAY_MS });
    field.send(DIRECTOR, { type: 'ResumeTournament' });
    expect(nextStep(field.tournament)).toEqual({ what: 'seat', at: field.now + 60_000 });
  });

  test('those who are banned or erased are not seated, and with fewer than two left it finishes', () => {
    const field = new TestField(4).start().playRound();
    field.gone = [1, 2, 3];
    expect(statusOf(field.advance().tournament)).toBe('finished');
    expect(field.standings.map(({ withdrawn }) => withdrawn)).toEqual([null, 'gone', 'gone', 'gone']);
  });
});

describe('the director', () => {
  const POWERS = [
    'StartTournament',
    'PauseTournament',
    'ResumeTournament',
    'CallTime',
    'WithdrawPlayer',
    'CancelTournament',
  ];
  test.each(POWERS)('alone may send %s', (type) => {
    expect(codeOf(() => new TestField(4).start().send(1, { type, playerId: playerId(2) }))).toBe('not-director');
  });

  test('needs four players to start, and starts once', () => {
    expect(refusalOf(() => new TestField(3).start())?.detail).toBe(
      'A tournament needs at least 4 players, and 3 have entered.',
    );
    expect(codeOf(() => new TestField(4).start().start())).toBe('already-started');
  });

  test('can bring a call of time forward but not put it off, and it ends with its round', () => {
    const field = new TestField(4).start();
    const call = (seconds: number) => field.send(DIRECTOR, { type: 'CallTime', seconds, round: 1 });
    expect([call(120), call(300), call(60)]).toEqual([['TimeCalled'], [], ['TimeCalled']]);
    expect(nextStep(field.tournament)).toEqual({ what: 'finish-games', at: NOW + 60_000 });
    field.playRound();
    expect(codeOf(() => call(0))).toBe('no-games');
    expect(nextStep(field.advance().tournament)).toBeNull();
    expect(codeOf(() => call(0))).toBe('wrong-round');
  });

  test('withdraws a player, who may return unless barred', () => {
    const field = new TestField(4).start();
    for (const player of [1, 2])
      field.send(DIRECTOR, { type: 'WithdrawPlayer', playerId: playerId(player), bar: player === 2 });
    expect(nextStep(field.tournament)?.what).toBe('update-tables');
    expect(field.enter(1)).toEqual(['PlayerEntered']);
    expect(codeOf(() => field.enter(2))).toBe('removed');
  });

  test('cancels it, which calls off its games and leaves no winner', () => {
    const field = new TestField(4).start();
    field.send(DIRECTOR, { type: 'CancelTournament' });
    expect(nextStep(field.tournament)?.what).toBe('cancel-games');
    expect(field.score(field.tournament.rounds[0][0], null, [1])).toEqual(['TableScored']);
    expect([nextStep(field.tournament), winnersOf(field.tournament)]).toEqual([null, []]);
    expect(codeOf(() => field.enter(9))).toBe('tournament-over');
  });

  const directorWins = (player: number) => player;

  test.each([{ type: 'CallTime' }, { type: 'WithdrawPlayer', playerId: playerId(3) }])(
    'who plays must agree to rank last for $type, even after withdrawing',
    (command) => {
      const field = new TestField(4, { rounds: 2, tableSize: 3, final: true });
      field.enter(DIRECTOR);
      field.start().playRound(directorWins).advance().send(DIRECTOR, { type: 'LeaveTournament' });
      expect(tableFor(field.tournament, field.tournament.rounds[1][0]).arrangement.directorPlays).toBe(true);
      expect(codeOf(() => field.send(DIRECTOR, command))).toBe('director-plays');
      field.send(DIRECTOR, { ...command, forfeit: true });
      field.enter(DIRECTOR);
      expect(field.playRound(directorWins).advance().seating.flat()).not.toContain(DIRECTOR);
      expect(field.playRound().standingOf(DIRECTOR)).toMatchObject({ points: 200, rank: 5, forfeited: true });
    },
  );

  test('who plays can win, having chosen the field before the start and paused after it', () => {
    const field = new TestField(5, { rounds: 2 });
    field.enter(DIRECTOR);
    field.send(DIRECTOR, { type: 'WithdrawPlayer', playerId: playerId(4) });
    field.start().playRound(directorWins);
    for (const type of ['PauseTournament', 'ResumeTournament']) field.send(DIRECTOR, { type });
    expect(winnersOf(field.advance().playRound(directorWins).tournament)).toEqual([playerId(DIRECTOR)]);
  });

  test('who has had every power cannot win by entering late', () => {
    const field = new TestField(4).start();
    expect(codeOf(() => field.enter(DIRECTOR))).toBe('director-plays');
    expect(field.enter(DIRECTOR, { forfeit: true })).toEqual(['DirectorForfeited', 'PlayerEntered']);
  });
});
