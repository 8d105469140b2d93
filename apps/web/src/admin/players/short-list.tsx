import { useState, type ReactNode } from 'react';
import { numeral } from '../../lib/words';

const FIRST_FEW = 4;

interface ShortListProps {
  label: string;
  /** How many there are, if the server sent only the latest. */
  total?: number;
  /** One `li` each. */
  children: readonly ReactNode[];
}

/** The first few of a list, so that a long record can still be taken in at a glance. */
export function ShortList({ label, children, total = children.length }: ShortListProps): ReactNode {
  const [isOpened, setOpened] = useState(false);
  const isLong = children.length > FIRST_FEW + 1;
  const more = total > children.length ? `the latest ${children.length} of ${numeral(total)}` : `all ${total}`;
  return (
    <>
      <ol aria-label={label} className="grid grid-cols-1 gap-1.5">
        {isLong && !isOpened ? children.slice(0, FIRST_FEW) : children}
      </ol>
      {isLong && (
        <button
          type="button"
          aria-expanded={isOpened}
          className="link min-h-8 justify-self-start text-sm"
          onClick={() => setOpened(!isOpened)}
        >
          {isOpened ? 'Show fewer' : `Show ${more}`}
        </button>
      )}
    </>
  );
}
