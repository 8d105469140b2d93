import { useEffect, useEffectEvent, useRef } from 'react';
import type { BoardProps } from './screens';

/** Time for a command to reach the server over a poor connection, or from a tab whose timers are slowed. */
const LEAD_MS = 2500;

/** Calls `act` just before the table's clock runs out, if the viewer is `ready` by then. Once for each deadline. */
export function useBeforeClock(
  { view, mode, clockOffsetMs = 0 }: Pick<BoardProps, 'mode' | 'clockOffsetMs'> & { view: { deadline: string | null } },
  ready: boolean,
  act: () => void,
): void {
  const deadline = mode === 'player' && ready ? view.deadline : null;
  const actedFor = useRef<string | null>(null);
  const onDue = useEffectEvent(act);
  useEffect(() => {
    if (deadline === null || deadline === actedFor.current) return;
    const timer = setTimeout(
      () => {
        actedFor.current = deadline;
        onDue();
      },
      Date.parse(deadline) - LEAD_MS - Date.now() - clockOffsetMs,
    );
    return () => clearTimeout(timer);
  }, [deadline, clockOffsetMs]);
}
