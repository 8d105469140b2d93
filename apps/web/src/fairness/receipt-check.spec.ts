import { digestOf } from '@bluffhouse/engine';
import { checkReceipt } from './receipt-check';
import { receiptOf, withEntropy } from './receipts';

const by = (playerId) => ({ kind: 'player', playerId });
const joins = (playerId, entropy) => ({
  type: 'PlayerJoined',
  actor: by(playerId),
  data: { playerId, entropy: digestOf(entropy) },
});
const starts = (playerId) => ({ type: 'GameStarted', actor: by(playerId), data: {} });
const viewWith = (entropy: string, you: number | null = 0): any => ({
  id: 'game',
  you,
  fairness: { commitment: 'promise', entropies: [digestOf(entropy), ''] },
});

describe("a browser's receipt", () => {
  it.each([
    ['used', 'it sat down', ['seat'], 'seat', [joins('me', 'seat'), starts('host')]],
    ['used', 'it sat down and started', ['seat', 'start'], 'start', [joins('me', 'seat'), starts('me')]],
    ['replaced', 'another device started', ['seat'], 'other', [joins('me', 'seat'), starts('me')]],
    [
      'replaced',
      'another device sat down anew',
      ['seat'],
      'other',
      [joins('me', 'seat'), joins('me', 'other'), starts('host')],
    ],
    ['missing', 'the start of another player changed it', ['seat'], 'forged', [joins('me', 'seat'), starts('host')]],
    ['missing', 'its seat was recorded with another', ['seat'], 'forged', [joins('me', 'forged'), starts('me')]],
    [
      'missing',
      'its own start was recorded with another',
      ['seat', 'start'],
      'forged',
      [joins('me', 'seat'), starts('me')],
    ],
    ['missing', 'it only started, and that was changed', ['start'], 'forged', [starts('me')]],
    ['none', 'all that it sent was refused', [], 'other', [starts('me')]],
  ])('finds its entropy %s if %s', (fate, _, entropies, inGame, events: any) => {
    const receipt = { gameId: 'game', commitment: 'promise', entropies };
    expect(checkReceipt(receipt, viewWith(inGame), events)).toEqual({ sameCommitment: true, entropy: fate });
  });

  it.each([
    ['used', 'it checked in first', 'mine', ['mine']],
    ['late', 'another device checked in first', 'other', ['other']],
    ['late', 'the game began without it', '', []],
    ['missing', 'its check-in was taken, and then changed', 'forged', ['mine']],
  ])('at an arranged table, finds its entropy %s if %s', (fate, _, inGame, checkIns) => {
    const receipt = { gameId: 'game', commitment: 'promise', entropies: ['mine'] };
    const events: any = checkIns.map((entropy) => ({ ...joins('me', entropy), type: 'PlayerCheckedIn' }));
    expect(checkReceipt(receipt, { ...viewWith(inGame), arrangement: {} }, events)?.entropy).toBe(fate);
  });

  it('holds someone who left the lobby only to the commitment', () => {
    const receipt = { gameId: 'game', commitment: 'earlier promise', entropies: ['seat'] };
    expect(checkReceipt(receipt, viewWith('other', null), [])).toEqual({ sameCommitment: false, entropy: 'none' });
  });

  it('keeps only the entropy of commands that succeeded', async () => {
    const stored = new Map();
    const storage = { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) };
    Object.defineProperty(globalThis, 'localStorage', { value: storage, configurable: true });
    try {
      const taken = await withEntropy(viewWith(''), async (entropy) => entropy);
      await withEntropy(viewWith(''), async () => false);
      await expect(withEntropy(viewWith(''), () => Promise.reject(new Error('Refused')))).rejects.toThrow('Refused');
      expect(receiptOf('game')).toEqual({ gameId: 'game', commitment: 'promise', entropies: [taken] });
    } finally {
      delete globalThis.localStorage;
    }
  });
});
