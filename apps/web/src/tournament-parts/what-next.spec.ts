import { ordinal } from '../lib/words';
import { dueTableOf, mayEnter } from './facts';
import { whatNext } from './what-next';

const AT = '2030-01-01T20:00:00.000Z';
const standing = (playerId: string, withdrawn: string | null = null) => ({ playerId, rank: 2, points: 100, withdrawn });
const tables = [
  { number: 1, playerIds: ['ann', 'bob'], ended: true, points: [100, 0] },
  { number: 2, playerIds: ['cy', 'di'], ended: false, points: null },
];
const view = (change: object = {}): any => ({
  ...{ status: 'playing', round: 1, rounds: 2, final: true, tableSize: 2, breakSeconds: 30, tables },
  director: { playerId: 'dora' },
  standings: [standing('ann'), standing('bob', 'barred'), standing('cy'), standing('di', 'left')],
  ...change,
});

describe('what happens next', () => {
  it.each([
    [{}, 'cy', 'You are at table 2', 'Your game is on.'],
    [{}, 'ann', 'Table 2 is still playing', 'You scored 100. Round 2 opens 30 s after the last game ends. You will be'],
    [{ paused: true }, undefined, 'Table 2 is still playing', 'Round 2 waits for the director.'],
    [{ tables: [tables[1]] }, 'ann', '1 table still playing', 'You are in. Round 2 opens'],
    [{ status: 'break' }, 'dora', 'You have paused', 'Round 2 opens 30 s after you resume.'],
    [{}, 'di', 'You have withdrawn', 'can come back while your game is still on'],
    [{ round: 3 }, undefined, 'The final is being played', 'The podium follows.'],
    [{ status: 'break' }, undefined, 'The director has paused', 'Round 2 opens 30 s after they resume.'],
    [{ round: 2, tables: [] }, 'di', 'You have withdrawn', 'can come back for the final'],
    [{}, 'bob', 'The director removed you', 'can watch the rest'],
    [{ status: 'finished' }, 'ann', 'The tournament is over', 'You came 2nd of 4, with 100 points.'],
    [{ status: 'open', standings: [] }, 'ann', 'Waiting for 4 more players', 'Then the director starts it.'],
  ])('is told for %j to %s', (change, playerId, title, detail) => {
    expect(whatNext(view(change), playerId)).toMatchObject({ title, detail: expect.stringContaining(detail) });
  });

  it('gives the time, and how the player stands', () => {
    const { clock, detail } = whatNext(view({ status: 'break', round: 2, nextRoundAt: AT }), 'ann');
    expect(clock).toEqual({ event: 'The final opens', at: AT });
    expect(detail).toBe(
      'You scored 100, and are 2nd of 4. The best 2 play the final. As it stands, you are one of them.',
    );
  });

  it.each([
    ['bob', 'you are one of them'],
    ['cy', 'a lot decides'],
    ['eve', 'you miss it'],
  ])('tells %s of the final, counting only those who are still there', (playerId, words) => {
    const ranks = { ann: 1, bob: 2, cy: 3, di: 3, eve: 5 };
    const standings = Object.entries(ranks).map(([id, rank]) => ({
      ...standing(id, rank === 1 ? 'left' : null),
      rank,
    }));
    expect(whatNext(view({ status: 'break', round: 2, tables: [], standings }), playerId).detail).toContain(words);
  });

  it('sends nobody to a table that they have withdrawn from, or that was called off', () => {
    expect(dueTableOf(view(), 'di')).toBeUndefined();
    expect(dueTableOf(view({ status: 'cancelled' }), 'cy')).toBeUndefined();
    expect(mayEnter(view({ round: 3 }), 'di')).toBe(false);
  });

  it('says when it is full', () => {
    const standings = Array.from({ length: 256 }, (_, index) => standing(`player ${index}`));
    expect(whatNext(view({ status: 'open', standings })).title).toBe('All 256 places are taken');
  });

  it('words every place of a large field', () => {
    expect([1, 11, 12, 21, 112, 122, 253].map(ordinal).join(' ')).toBe('1st 11th 12th 21st 112th 122nd 253rd');
  });
});
