import { stacksOf, type ChipColour } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';

const PAINT: Record<ChipColour, { face: string; edge: string }> = {
  red: { face: '#d8402f', edge: '#93231a' },
  blue: { face: '#3479d6', edge: '#1d4788' },
  green: { face: '#35b862', edge: '#1a7539' },
  black: { face: '#45454e', edge: '#1f1f24' },
};
const INLAY = '#f7efdd';
const THICKNESS = 3.4;
/** A taller stack would outgrow its seat; the figure beside it has the exact score. */
const TALLEST = 5;

/** One chip from above, 1em wide. Decoration only. */
export function Chip({ colour, className }: { colour: ChipColour; className?: string }): ReactNode {
  const { face, edge } = PAINT[colour];
  return (
    <svg aria-hidden viewBox="0 0 40 40" className={cx('size-[1em] shrink-0', className)}>
      <circle cx={20} cy={20} r={19.5} fill={face} stroke={edge} />
      <circle
        cx={20}
        cy={20}
        r={16.6}
        fill="none"
        stroke={INLAY}
        strokeWidth={5}
        pathLength={18}
        strokeDasharray="1 2"
      />
      <circle cx={20} cy={20} r={12} fill={edge} stroke={INLAY} strokeOpacity={0.6} strokeWidth={0.8} />
    </svg>
  );
}

/** One stack from the side, 1em wide. Decoration only. */
export function Stack({ colour, count }: { colour: ChipColour; count: number }): ReactNode {
  const { face, edge } = PAINT[colour];
  const height = 10 + count * THICKNESS;
  return (
    <svg aria-hidden viewBox={`0 0 22 ${height}`} className="w-[1em] min-w-0 drop-shadow-[0_0.05em_0.05em_#0008]">
      {Array.from({ length: count }, (_, level) => (
        <g key={level} transform={`translate(${level % 2 ? 0.4 : -0.2} ${(count - 1 - level) * THICKNESS})`}>
          <path d={`M1 5v${THICKNESS}a10 4.5 0 0 0 20 0V5z`} fill={edge} stroke="#0007" strokeWidth={0.4} />
          <path
            d="M1.4 7.6a10 4.5 0 0 0 19.2 0"
            fill="none"
            stroke={INLAY}
            strokeWidth={2.2}
            strokeDasharray="2.4 4.4"
            strokeDashoffset={level % 2 ? 0 : 3.4}
          />
          <ellipse cx={11} cy={5} rx={10} ry={4.5} fill={face} />
          <ellipse cx={11} cy={5} rx={6} ry={2.5} fill="none" stroke={INLAY} strokeWidth={0.8} opacity={0.85} />
        </g>
      ))}
    </svg>
  );
}

/** A score as stacks of chips, and its figure. */
export function Holding({ points, className }: { points: number; className?: string }): ReactNode {
  return (
    <span className={cx('inline-flex max-w-full items-end gap-[0.25em]', className)}>
      <span className="flex h-[1.25em] min-w-0 items-end">
        {stacksOf(points).map(({ colour, count }) => (
          <Stack key={colour} colour={colour} count={Math.min(count, TALLEST)} />
        ))}
      </span>
      <span className="font-display leading-none font-bold text-ivory tabular-nums">{points}</span>
      <span className="sr-only">{points === 1 ? ' chip' : ' chips'}</span>
    </span>
  );
}
