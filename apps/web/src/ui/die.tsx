import type { CSSProperties, ReactNode } from 'react';
import { cx } from '../lib/cx';

/** Places on a three-by-three grid, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  face: number;
  /** Glows, as a die that counts. */
  lit?: boolean;
  /** Hides it from screen readers, where nearby text says the same. */
  hidden?: boolean;
  /** A die is 1em wide: size it with a text size. */
  className?: string;
  style?: CSSProperties;
}

export function Die({ face, lit, hidden, className, style }: DieProps): ReactNode {
  const naming = hidden ? { 'aria-hidden': true } : { role: 'img', 'aria-label': String(face) };
  return (
    <svg viewBox="0 0 100 100" {...naming} className={cx('die', lit && 'die-lit', className)} style={style}>
      {PIPS[face - 1]?.map((place) => {
        const [x, y, radius] = [26 + (place % 3) * 24, 26 + Math.floor(place / 3) * 24, face === 1 ? 14 : 9.5];
        return (
          <g key={place}>
            <circle cx={x} cy={y + 1.6} r={radius} fill="var(--pip-edge, #fffc)" />
            <circle cx={x} cy={y} r={radius} fill={face === 1 ? 'var(--ace, #b3281e)' : 'currentColor'} />
          </g>
        );
      })}
    </svg>
  );
}
