import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';

const SHOWN_AT_FIRST = 5;

/** A list whose later items wait behind a button. */
export function FirstFew({ label, children }: { label: string; children: ReactNode[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const hidden = isWhole ? 0 : children.length - SHOWN_AT_FIRST;
  return (
    <>
      <ul aria-label={label} className="grid grid-cols-1 gap-2">
        {isWhole ? children : children.slice(0, SHOWN_AT_FIRST)}
      </ul>
      {hidden > 0 && (
        <Button tone="felt" size="sm" className="justify-self-start" onClick={() => setWhole(true)}>
          Show {hidden} more<span className="sr-only">: {label}</span>
        </Button>
      )}
    </>
  );
}
