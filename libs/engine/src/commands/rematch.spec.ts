import { countdown } from '../../test/countdown.js';
import { playerId, refusalOf, TestTable } from '../../test/index.js';

/** Player 0 wins; player 2 was removed, and seat 2 is a bot's. */
function finished() {
  const test = TestTable.lobby(countdown(), { players: 3, options: { points: 1 } });
  test.send(0, { type: 'RemovePlayer', playerId: playerId(2) });
  test.send(0, { type: 'AddBot', level: 'fancy' });
  test.send(0, { type: 'StartGame' });
  test.move(0, 'Take');
  return test;
}

function playOn(next, joiner) {
  next.join(joiner);
  next.send(Number(next.table.hostId.slice(-1)), { type: 'StartGame' });
  return next.view(joiner).state;
}

describe('a rematch', () => {
  it('keeps the code, options and bots, has a new seed, and seats only those who accept', () => {
    const test = finished();
    const next = test.rematch(1);
    expect(next.view(1)).toMatchObject({
      code: 'TESTED',
      options: { points: 1 },
      seats: [{ name: 'Player 1' }, { bot: 'fancy' }],
    });
    expect(next.table.commitment).not.toBe(test.table.commitment);
    expect(test.view(0).rematch).toEqual({ id: next.table.id, game: 'countdown', hostId: playerId(1) });
    expect(refusalOf(() => next.join(2))?.code).toBe('removed');
  });

  it('tells the game who the champion is, if they are seated, and what it handed on', () => {
    const carried = { carry: { games: 1 }, fromLastGame: true };
    expect(playOn(finished().rematch(1), 0)).toMatchObject({ champion: 2, carried });
    expect(playOn(finished().rematch(1), 5)).toMatchObject({ champion: null, carried });
  });

  it("switches game with that game's defaults, and remembers the first game and its options for later", () => {
    const other = finished().rematch(0, { game: { ...countdown(), id: 'other' } });
    expect(other.view(0).options.points).toBe(100);
    other.send(0, { type: 'ChangeOptions', options: { points: 1, turnSeconds: 9 } });
    expect(playOn(other, 1).carried).toBe(null);
    other.move(0, 'Take');
    const back = other.rematch(0, { game: countdown() });
    expect(back.view(0).options).toMatchObject({ points: 1, turnSeconds: 30 });
    expect(playOn(back, 1).carried).toEqual({ carry: { games: 1 }, fromLastGame: false });
  });

  it('is offered once, and only after the end', () => {
    const test = finished();
    const offer = { type: 'OfferRematch', game: test.table.game, replaces: null };
    expect([test.send(0, offer).length, test.send(1, offer).length]).toEqual([1, 0]);
    expect(refusalOf(() => TestTable.started(countdown()).send(0, offer))?.code).toBe('not-finished');
  });
});
