import { randomHex } from '@bluffhouse/client';
import type { View } from '@bluffhouse/contracts';
import { readStored, writeStored } from '../lib/storage';

/** What this browser saw and sent before a game began, kept so that it can check its draws afterwards. */
export interface Receipt {
  readonly gameId: string;
  /** The commitment as first seen, before any entropy was chosen. */
  readonly commitment: string;
  /** Every entropy that was sent and not refused, oldest first. */
  readonly entropies: readonly string[];
}

type Seen = Pick<View, 'id' | 'fairness'>;

const KEY = 'receipts';
const MOST_KEPT = 200;

function allReceipts(): Receipt[] {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? (stored as Receipt[]) : [];
}

export const receiptOf = (gameId: string): Receipt | undefined =>
  allReceipts().find((receipt) => receipt.gameId === gameId);

function keep({ id: gameId, fairness }: Seen, change: (entropies: readonly string[]) => string[]): void {
  const { commitment, entropies } = receiptOf(gameId) ?? { commitment: fairness.commitment, entropies: [] };
  const others = allReceipts().filter((receipt) => receipt.gameId !== gameId);
  writeStored(KEY, [...others, { gameId, commitment, entropies: change(entropies) }].slice(-MOST_KEPT));
}

/**
 * Sends `JoinGame` or `StartGame` with fresh entropy. It takes a view so that none can be chosen before the commitment
 * is seen. If `send` throws or gives false, the game may not have taken the entropy, and is not held to it.
 */
export async function withEntropy<T>(view: Seen, send: (entropy: string) => Promise<T>): Promise<T> {
  const entropy = randomHex(16);
  keep(view, (entropies) => [...entropies, entropy]);
  let result: T | false = false;
  try {
    return (result = await send(entropy));
  } finally {
    if (result === false) keep(view, (entropies) => entropies.filter((each) => each !== entropy));
  }
}
