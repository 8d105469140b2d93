import { useEffect, useEffectEvent } from 'react';
import { useDraft, type Draft } from './use-draft';
import { useVisible } from './use-visible';

const MOST_KEPT = 20;
const NONE: readonly string[] = [];

const useKept = (): Draft<readonly string[]> => useDraft('seen-tables', NONE);

/** The ids of the last games that this player has had before their eyes, in any tab of this browser. */
export const useSeenTables = (): readonly string[] => useKept()[0];

export function useNoteSeen(gameId: string | undefined): void {
  const [, keep] = useKept();
  const isVisible = useVisible();
  const note = useEffectEvent((id: string) =>
    keep((seen) => [id, ...seen.filter((each) => each !== id)].slice(0, MOST_KEPT)),
  );
  useEffect(() => void (gameId && isVisible && note(gameId)), [gameId, isVisible]);
}
