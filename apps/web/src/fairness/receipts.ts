import { randomHex } from '@bluffhouse/client';
import type { View } from '@bluffhouse/contracts';
import { readStored, writeStored } from '../lib/storage';

/** What this browser saw and sent before a game began, kept so that it can check its draws afterwards. */
export interface Receipt {
  readonly gameId: string;
  /** The commitment as first seen, before any entropy was chosen. */
  readonly commitment: string;
  /** Every entropy that was sent, oldest first. The game used the last one that reached it. */
  readonly entropies: readonly string[];
}

const KEY = 'receipts';
const MOST_KEPT = 200;

function allReceipts(): Receipt[] {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? (stored as Receipt[]) : [];
}

export const receiptOf = (gameId: string): Receipt | undefined =>
  allReceipts().find((receipt) => receipt.gameId === gameId);

/** Entropy for `JoinGame` or `StartGame`. It takes a view so that it cannot be chosen before the commitment is seen. */
export function freshEntropy({ id: gameId, fairness }: Pick<View, 'id' | 'fairness'>): string {
  const entropy = randomHex(16);
  const { commitment, entropies } = receiptOf(gameId) ?? { commitment: fairness.commitment, entropies: [] };
  const others = allReceipts().filter((receipt) => receipt.gameId !== gameId);
  writeStored(KEY, [...others, { gameId, commitment, entropies: [...entropies, entropy] }].slice(-MOST_KEPT));
  return entropy;
}
