import type { CaseNotice, View } from '@bluffhouse/contracts';
import { useSyncExternalStore } from 'react';
import { notify } from '../ui/toasts';

const listeners = new Set<() => void>();
let heard = 0;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Goes up with each notice, so that a list of cases knows to load again. */
export const useCaseNews = (): number =>
  useSyncExternalStore(
    subscribe,
    () => heard,
    () => 0,
  );

export function hearOfCase({ kind, round, playerId }: CaseNotice, view: View | null, ownId?: string): void {
  heard++;
  for (const listener of listeners) listener();
  if (kind === 'reply' || playerId === ownId) return;
  const name = view?.seats.find((seat) => seat.playerId === playerId)?.name ?? 'A player';
  const deed = kind === 'appeal' ? 'appeals the ruling on' : 'disputes';
  notify(`${name} ${deed} round ${round}.${view?.status === 'playing' ? ' You can reply from the table menu.' : ''}`);
}
