import type { ReactNode } from 'react';
import { bringIntoView } from '../lib/focus';
import { Button } from './button';
import { CopyField } from './copy-field';

/** A key, at its only showing. It is no sheet, which a stray tap would close. */
export function NewKey({ of, value, onDone }: { of: string; value: string; onDone: () => void }): ReactNode {
  return (
    <div
      ref={bringIntoView}
      tabIndex={-1}
      className="outline-none well grid grid-cols-1 gap-3 p-4 ring-1 ring-brass-400/50"
    >
      <p className="wrap-anywhere">
        <b>
          The key of <bdi>{of}</bdi> is shown only now.
        </b>{' '}
        Keep it as you would a password. A program sends it as a bearer token.
      </p>
      <CopyField label="Key" noun="key" value={value} />
      <Button tone="felt" className="sm:justify-self-start" onClick={onDone}>
        I have saved it
      </Button>
    </div>
  );
}
