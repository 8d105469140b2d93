import { useId, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { Die } from '../../ui/die';

const LEATHER = { shades: ['#3d140e', '#9a4428', '#6b2717', '#2a0d09'], top: '#7c331e', trim: '#e2b560' };
const GOLD = { shades: ['#8a5f17', '#ffefb0', '#e2b045', '#6e4a10'], top: '#f3d276', trim: '#fff6d6' };
const STOPS = [0, 0.3, 0.62, 1];

/** The felt that fills a board, with a wider rail where there is room. */
export const FELT =
  'felt min-w-0 flex-1 desk:rounded-[4em] desk:border-[0.5em] desk:px-[1.5em] tv:rounded-[2.2em] tv:px-[0.7em] tv:py-[0.7em]';

/** An upturned dice cup, 1em wide. */
export function Cup({ gold, className }: { gold?: boolean; className?: string }): ReactNode {
  const id = useId();
  const { shades, top, trim } = gold ? GOLD : LEATHER;
  return (
    <svg aria-hidden viewBox="0 0 100 108" className={cx('w-[1em] shrink-0 overflow-visible', className)}>
      <linearGradient id={id}>
        {shades.map((shade, index) => (
          <stop key={shade} offset={STOPS[index]} stopColor={shade} />
        ))}
      </linearGradient>
      <ellipse cx={54} cy={97} rx={50} ry={11} opacity={0.35} />
      <path d="M21 12 8 90c0 16 84 16 84 0L79 12Z" fill={`url(#${id})`} />
      <ellipse cx={50} cy={12} rx={29} ry={8} fill={top} />
      <ellipse cx={50} cy={12} rx={23} ry={5.2} opacity={0.22} />
      <g fill="none" stroke={trim} strokeLinecap="round">
        <path d="M8.5 87c2 15 81 15 83 0" strokeWidth={5} />
        <path d="M12 73c6 12 70 12 76 0M20 25c6 9 54 9 60 0" strokeWidth={1.4} strokeDasharray="3 4" opacity={0.7} />
      </g>
      <path d="m50 46 7 10-7 10-7-10Z" fill={trim} opacity={0.85} />
    </svg>
  );
}

/** Where lost dice go, 1em wide. */
export function Barrel({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 40 46" className={cx('w-[1em] shrink-0', className)}>
      <path d="M7 6C0 18 0 30 7 41c6 5 20 5 26 0 7-11 7-23 0-35Z" fill="#8a5a2e" />
      <path d="M15 9c-3 11-3 24 0 35M25 9c3 11 3 24 0 35" fill="none" stroke="#5a3618" strokeWidth={1.2} />
      <path d="M3.5 15c8 5 25 5 33 0M3.5 32c8 5 25 5 33 0" fill="none" stroke="#e2b560" strokeWidth={2.6} />
      <ellipse cx={20} cy={6} rx={13} ry={4.5} fill="#24130a" stroke="#b07a42" strokeWidth={1.5} />
    </svg>
  );
}

/** A bid as people see it, such as 4 × ⚄. Screen readers need the words from elsewhere. */
export function BidFigure({
  quantity,
  face,
  className,
}: {
  quantity: number;
  face: number;
  className?: string;
}): ReactNode {
  return (
    <span aria-hidden className={cx('inline-flex items-center gap-[0.16em] leading-none font-bold', className)}>
      {quantity}
      <span className="font-sans text-[0.55em] font-medium">×</span>
      <Die face={face} hidden className="-mt-[0.08em]" />
    </span>
  );
}
