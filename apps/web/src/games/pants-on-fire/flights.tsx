import { stacksOf, type Movement } from '@bluffhouse/pants-on-fire';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Chip } from './chips';

const FLIGHT_MS = 700;
/** The last chip leaves this long after the first. */
const SPREAD_MS = 700;

/** Marks the element that a seat's chips fly to and from; null is the supply. */
export const pileOf = (holder: number | null): { 'data-pile': string } => ({ 'data-pile': String(holder) });

/** Throws each movement's chips once, between the piles inside its positioned parent. */
export function Flights({ movements }: { movements: readonly Movement[] }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const chips = movements.flatMap(({ from, to, amount }) =>
    stacksOf(amount).flatMap(({ colour, count }) => Array.from({ length: count }, () => ({ colour, from, to }))),
  );

  useLayoutEffect(() => {
    const sky = layer.current;
    if (!sky) return;
    const origin = sky.getBoundingClientRect();
    const centreOf = (pile?: string): [x: number, y: number] => {
      const box = sky.parentElement?.querySelector(`[data-pile="${pile}"]`)?.getBoundingClientRect() ?? origin;
      return [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
    };
    const flying = [...sky.querySelectorAll('span')];
    const animations = flying.map((chip, index) => {
      const [[x1, y1], [x2, y2]] = [centreOf(chip.dataset.from), centreOf(chip.dataset.to)];
      const swing = chip.offsetWidth * (2 + (index % 3));
      const path = [
        { translate: `${x1}px ${y1}px`, opacity: 0, scale: 0.7 },
        { translate: `${(x1 + x2) / 2 - swing}px ${(y1 + y2) / 2}px`, opacity: 1, scale: 1.3 },
        { translate: `${x2}px ${y2}px`, opacity: 1, scale: 0.7 },
      ];
      return chip.animate(path, {
        duration: FLIGHT_MS,
        delay: (index / flying.length) * SPREAD_MS,
        easing: 'ease-in-out',
      });
    });
    return () => animations.forEach((animation) => animation.cancel());
  }, []);

  return (
    <div ref={layer} aria-hidden className="pointer-events-none absolute inset-0">
      {chips.map(({ colour, from, to }, index) => (
        <span
          key={index}
          data-from={String(from)}
          data-to={String(to)}
          className="absolute -top-[0.5em] -left-[0.5em] text-[1.3em] opacity-0"
        >
          <Chip colour={colour} />
        </span>
      ))}
    </div>
  );
}
