import type { View } from '@bluffhouse/contracts';
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { BoardProps } from './screens';

export interface Reveal {
  readonly open: boolean;
  /** Whether it opened by itself, and will close by itself. */
  readonly timed: boolean;
  /** Whether the table waits for this player meanwhile. */
  readonly isYourTurn: boolean;
  readonly dismiss: () => void;
  /** Shows it again, until it is dismissed or a new turn falls to this player. */
  readonly reopen: () => void;
}

type Board = Pick<BoardProps, 'mode' | 'onFinaleSeen'> & {
  readonly view: Pick<View, 'status' | 'turn' | 'you' | 'waitingFor'>;
};

/**
 * Dwells on each new reveal, which `key` tells from the one before, and calls `onFinaleSeen` after a game's last.
 * A reveal that was already there when the board appeared stays closed.
 */
export function useReveal(key: string | number | null, seconds: number, { view, mode, onFinaleSeen }: Board): Reveal {
  const [seenKey, setSeenKey] = useState(key);
  const [reopened, setReopened] = useState<{ key: typeof key; turn: number } | null>(null);
  const isYourTurn = mode === 'player' && view.you !== null && view.waitingFor.includes(view.you);
  if (reopened && isYourTurn && view.turn !== reopened.turn) setReopened(null);
  const timed = key !== null && key !== seenKey && mode !== 'replay';
  const open = timed || (key !== null && key === reopened?.key);

  useEffect(() => {
    if (!timed) return;
    const timer = setTimeout(() => setSeenKey(key), seconds * 1000);
    return () => clearTimeout(timer);
  }, [timed, key, seconds]);

  const finaleSeen = view.status === 'finished' && !open;
  const report = useEffectEvent(() => onFinaleSeen?.());
  useEffect(() => {
    if (finaleSeen) report();
  }, [finaleSeen]);

  const show = (again: boolean): void => {
    setSeenKey(key);
    setReopened(again ? { key, turn: view.turn } : null);
  };
  return { open, timed, isYourTurn, dismiss: () => show(false), reopen: () => show(true) };
}

/** Tells the page which round the reveal on show belongs to, since the table has often begun the next. */
export function useRevealedRound(
  reveal: { readonly round: number } | null,
  { onRevealedRound }: Pick<BoardProps, 'onRevealedRound'>,
): void {
  const round = reveal?.round ?? null;
  useLayoutEffect(() => onRevealedRound?.(round), [round, onRevealedRound]);
}
