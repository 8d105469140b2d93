import type { ComponentProps, ReactNode } from 'react';
import { catchFocus } from '../lib/focus';
import { useHeldFor } from '../lib/use-time';
import { Button } from '../ui/button';

/** The button appears where the move's was, and a double tap must not skip the reveal. */
const SETTLE_MS = 300;

interface OnwardButtonProps extends Pick<ComponentProps<typeof Button>, 'tone' | 'size' | 'onClick' | 'children'> {
  /** How long until the reveal closes by itself, if it will. */
  seconds: number | null;
  /** Whether the table, behind the reveal, waits for this player. */
  isYourTurn: boolean;
}

/** Leads on from a reveal. */
export function OnwardButton({ seconds, isYourTurn, children, ...rest }: OnwardButtonProps): ReactNode {
  const settled = useHeldFor(true, SETTLE_MS);
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-3 gap-y-2 text-base">
      <p
        role="status"
        className="animate-glow rounded-full bg-night px-3.5 py-1.5 font-semibold text-brass-200 ring-2 ring-brass-300 empty:sr-only"
      >
        {isYourTurn && 'Your turn'}
      </p>
      <Button {...rest} ref={catchFocus} resting={!settled} className="relative grow basis-36 overflow-hidden">
        {children}
        {seconds !== null && (
          <span
            className="absolute inset-x-0 bottom-0 h-1 origin-left scale-x-0 animate-drain bg-current opacity-45"
            style={{ animationDuration: `${seconds}s` }}
          />
        )}
      </Button>
    </div>
  );
}
