import type { View } from '@bluffhouse/contracts';
import { digestOf } from '@bluffhouse/engine';
import type { Receipt } from './receipts';

export interface ReceiptCheck {
  /** Whether the game ended with the commitment that this browser saw before it chose its entropy. */
  readonly sameCommitment: boolean;
  /** Null if this browser's entropy was never meant to count: its player has no seat. */
  readonly entropyUsed: boolean | null;
}

/** Holds the server to what this browser saw and sent. Null if it kept nothing of the game. */
export function checkReceipt(receipt: Receipt | undefined, { fairness, you }: View): ReceiptCheck | null {
  if (!receipt) return null;
  const used = receipt.entropies.some((entropy) => fairness.entropies.includes(digestOf(entropy)));
  return {
    sameCommitment: receipt.commitment === fairness.commitment,
    entropyUsed: used || (you === null ? null : false),
  };
}
