import type { ReactNode } from 'react';
import { Die } from '../../ui/die';
import { Cup } from './props';

export function Art(): ReactNode {
  return (
    <span className="relative block h-[6em] w-[10em]">
      <Cup className="absolute top-[0.05em] left-[0.2em] -rotate-12 text-[4.5em]" />
      <Die face={1} hidden className="absolute top-[0.75em] left-[3.75em] rotate-[24deg] animate-tumble text-[1.7em]" />
      <Die face={5} hidden className="absolute top-[1.6em] left-[2.1em] -rotate-12 animate-tumble text-[2.1em]" />
      <Die face={3} hidden className="absolute top-[2em] left-[4em] rotate-12 animate-tumble text-[1.8em]" />
    </span>
  );
}
