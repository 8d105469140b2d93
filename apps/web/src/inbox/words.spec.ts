import { wordingOf } from './words';

// These two bring components with them, which Jest does not compile.
jest.mock('../games/registry', () => ({ gameTitle: () => 'Liar’s Dice' }));
jest.mock('../disputes/words', () => ({ casePath: (id: string) => id }));

const CASE = { caseId: 'c', gameId: 'g', game: 'liars-dice', round: 2 };
const [ANN, BOB] = [{ name: 'Ann' }, { name: 'Bob' }];

function said(kind: string, facts: object, about: object[] = []) {
  const wording = wordingOf({ kind, facts, about } as any);
  return wording && `${wording.title} / ${wording.detail}`;
}

describe('the words of an inbox item', () => {
  const refund = (games: number, points: number, undone = false) =>
    said('refund', { caseId: 'c', games, ratings: [{ game: 'liars-dice', points }], undone });

  it('call it a refund only if rating comes back', () => {
    expect(refund(3, 42)).toMatch(/^A refund: 3 games of yours were voided \/ Your Liar.s Dice rating: \+42\.$/);
    expect(refund(1, -42)).toMatch(/^1 game of yours was voided \/ .*−42\.$/);
    expect(refund(2, 42, true)).toMatch(/^2 games of yours count again/);
    expect(refund(2, 0)).toBe('2 games of yours were voided / Your rating is unchanged.');
  });

  it('say whom a ruling disqualifies, and name no round in a case on the whole game', () => {
    const ruling = { ...CASE, outcome: 'disqualify', onAppeal: false };
    expect(said('ruling', { ...ruling, disqualified: true })).toMatch(/^Ruling: you are disqualified \/ .*round 2\.$/);
    expect(said('ruling', { ...ruling, round: 0, disqualified: false, points: 9 })).toMatch(
      /^Ruling: someone else is disqualified \/ Liar.s Dice\. Your .* \+9\.$/,
    );
  });

  it('name a reported pair, but no author of a note of staff', () => {
    const report = (subject: string, about: object[]) => said('report', { subject, status: 'dismissed' }, about);
    expect(report('cheating', [ANN, BOB])).toMatch(/^Your report of cheating by Ann and Bob/);
    expect(report('ruling', [])).toMatch(/^Your report of a moderator’s note/);
  });

  it('are lacking for a kind that is newer than the page', () => {
    expect(said('a-later-kind', {})).toBeUndefined();
  });
});
