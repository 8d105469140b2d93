import { CODE_LENGTH } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { capitalised } from '../lib/words';
import type { CodeKind } from './use-table-link';

/** A code as ivory tiles, spelt out for screen readers. */
export function CodeTiles({ code, kind = 'table' }: { code: string; kind?: CodeKind }): ReactNode {
  const letters = [...code].slice(0, CODE_LENGTH);
  return (
    <span
      role="img"
      aria-label={`${capitalised(kind)} code ${letters.join(' ')}`}
      className="flex gap-[0.2em] text-2xl"
    >
      {letters.map((letter, index) => (
        <span key={index} className="die grid h-[1.9em] w-[1.55em] place-items-center rounded-[0.3em] font-bold">
          {letter}
        </span>
      ))}
    </span>
  );
}
