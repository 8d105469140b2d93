import type { ReactNode } from 'react';
import { Stack } from './chips';

const FLAME =
  'M50 0c3 14 15 18 17 31 4-3 6-8 6-13 11 10 17 23 17 35 0 19-18 31-40 31S10 72 10 54c0-10 4-19 12-27 0 6 2 10 6 13-2-17 9-32 22-40z';

/** A pair of burning trousers, 1em wide. Decoration only. */
export function BurningPants({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 130" className={className} style={{ width: '1em' }}>
      <path d={FLAME} fill="#d8402f" />
      <path d={FLAME} fill="#f58a2c" transform="translate(11 15) scale(.78)" />
      <path d={FLAME} fill="#ffd873" transform="translate(25 28) scale(.5)" />
      <path
        d="M29 58h42l11 64-22 4-10-42-10 42-22-4z"
        fill="#3d74b8"
        stroke="#1b3558"
        strokeWidth={2}
        strokeLinejoin="round"
      />
      <path d="M19 116l22 4-1 6-22-4zm62 0l-22 4 1 6 22-4z" fill="#b5d0ee" />
      <path
        d="M50 65v14M39 65q-1 9-12 9m34-9q1 9 12 9"
        fill="none"
        stroke="#f0d08a"
        strokeWidth={1.2}
        strokeDasharray="2.4 1.6"
      />
      <rect x={27.5} y={56} width={45} height={8} rx={2} fill="#4a2a17" />
      <rect x={45} y={56} width={10} height={8} rx={1.5} fill="none" stroke="#f0d08a" strokeWidth={2} />
    </svg>
  );
}

export function Art(): ReactNode {
  return (
    <span className="relative block h-[6em] w-[10em]">
      <span className="absolute bottom-[0.3em] left-[0.2em] flex items-end text-[1.45em]">
        <Stack colour="black" count={2} />
        <Stack colour="red" count={5} />
      </span>
      <BurningPants className="absolute top-0 left-[0.62em] rotate-6 animate-pop text-[4.6em] drop-shadow-[0_0.04em_0.05em_#0009]" />
      <span className="absolute right-0 bottom-[0.3em] flex items-end text-[1.45em]">
        <Stack colour="blue" count={3} />
        <Stack colour="green" count={1} />
      </span>
    </span>
  );
}
