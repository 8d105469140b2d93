import type { EventView, View } from '@bluffhouse/contracts';
import { digestOf } from '@bluffhouse/engine';
import type { Receipt } from './receipts';

/**
 * What became of the entropy that this browser sent. It is `replaced` if the game took it, and its player then sat
 * down anew or started the game from elsewhere; `late` if a table that takes only a player's first check-in had one
 * already, or started without one; `none` if there was none to take, or they have no seat.
 */
export type EntropyFate = 'used' | 'replaced' | 'late' | 'missing' | 'none';

export interface ReceiptCheck {
  /** Whether the game ended with the commitment that this browser saw before it chose its entropy. */
  readonly sameCommitment: boolean;
  readonly entropy: EntropyFate;
}

function wasReplaced(entropy: string, events: readonly EventView[]): boolean {
  const digest = digestOf(entropy);
  const joined = events.findIndex(({ type, data }) => type === 'PlayerJoined' && data.entropy === digest);
  const playerId = events[joined]?.data.playerId;
  const givesEntropy = ({ type, actor }: EventView): boolean =>
    (type === 'PlayerJoined' || type === 'GameStarted') && actor.kind === 'player' && actor.playerId === playerId;
  return joined >= 0 && events.slice(joined + 1).some(givesEntropy);
}

function fateOf(
  { entropies }: Receipt,
  { fairness, you, arrangement }: View,
  events: readonly EventView[],
): EntropyFate {
  if (entropies.some((entropy) => fairness.entropies.includes(digestOf(entropy)))) return 'used';
  // Only the last counts: had this browser itself started the game, that entropy could not have been replaced.
  const last = entropies.at(-1);
  if (last === undefined || you === null) return 'none';
  const isCheckIn = ({ type, data }: EventView): boolean =>
    type === 'PlayerCheckedIn' && data.entropy === digestOf(last);
  if (arrangement && !events.some(isCheckIn)) return 'late';
  return wasReplaced(last, events) ? 'replaced' : 'missing';
}

/** Holds the server to what this browser saw and sent. Null if it kept nothing of the game. */
export function checkReceipt(
  receipt: Receipt | undefined,
  view: View,
  events: readonly EventView[],
): ReceiptCheck | null {
  if (!receipt) return null;
  return { sameCommitment: receipt.commitment === view.fairness.commitment, entropy: fateOf(receipt, view, events) };
}
