import type { ReactNode } from 'react';
import { catchFocus } from '../../lib/focus';
import { Die } from '../../ui/die';
import type { StartedView } from '../screens';
import { Cup } from './props';
import { Tallies } from './seat';

const TILTS = [-5, 3, -2, 6, -3];

/** The viewer's own dice, which tumble out of their cup each round. */
export function Hand({ view, seat }: { view: StartedView<'liars-dice'>; seat: number }): ReactNode {
  const { hand, dice, goldCup } = view.state;
  const gone = view.options.snyd ? 'You are safe. Watch the others sweat.' : 'You are out. Stay for the finish.';
  return (
    <section
      aria-label="Your dice"
      tabIndex={-1}
      ref={catchFocus}
      className="flex min-h-13 items-center justify-center gap-3 text-base"
    >
      <div className="flex shrink-0 flex-col items-center gap-1">
        <Cup gold={goldCup === seat} className="-rotate-12 text-[2.1rem] tall:text-[2.6rem]" />
        {goldCup === seat && <span className="sr-only">You have the gold cup.</span>}
        <Tallies view={view} seat={seat} />
      </div>
      {dice[seat] === 0 && <p className="text-muted">{gone}</p>}
      <div className="dice-row text-[2.7rem] empty:hidden sm:tall:text-[3.4rem]">
        {hand
          .toSorted((a, b) => a - b)
          .map((face, index) => (
            <Die
              key={index}
              face={face}
              className="animate-tumble"
              style={{ rotate: `${TILTS[index]}deg`, animationDelay: `${index * 60}ms` }}
            />
          ))}
      </div>
    </section>
  );
}
