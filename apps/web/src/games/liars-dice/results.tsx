import { Beer, History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { plural, signed } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Podium } from '../../ui/podium';
import { Sheet } from '../../ui/sheet';
import type { StartedView } from '../screens';
import { Cup } from './props';
import { Showdown } from './showdown';
import { does, endingWords } from './words';

export function Results({ view }: { view: StartedView<'liars-dice'> }): ReactNode {
  const { state, options, seats } = view;
  const [looking, setLooking] = useState(false);
  const [champion, ...sharers] = [...seats.keys()].filter((seat) => seats[seat]?.rank === 1);
  const hasNextGame = !view.arrangement?.tournamentId;

  const detail = (seat: number): ReactNode => {
    const penalties = state.penalties[seat] ?? 0;
    return (
      <>
        <p>{endingWords(view, state.dice[seat] ?? 0, seats[seat]?.rank ?? null)}</p>
        {options.maxStake !== null && <p>Chips: {signed(state.balances[seat] ?? 0)}</p>}
        {penalties > 0 && <p>{plural(penalties, 'penalty', 'penalties')}</p>}
        {state.buysTheRound.includes(seat) && (
          <Badge tone="brass" icon={Beer}>
            Buys the round
          </Badge>
        )}
      </>
    );
  };

  return (
    <div className="grid grid-cols-1 justify-items-center gap-2">
      <Podium view={view} detail={detail} />
      {hasNextGame && champion !== undefined && sharers.length === 0 && seats[champion]?.away !== 'removed' && (
        <p className="mt-1 flex items-center gap-[0.7em] text-[0.875em] wrap-anywhere text-muted">
          <Cup gold className="text-[1.7em]" />
          {does(view, champion, 'take')} the gold cup into the next game.
        </p>
      )}
      {state.lastReveal && (
        <Button tone="ghost" size="sm" icon={History} className="tv:hidden" onClick={() => setLooking(true)}>
          Last showdown
        </Button>
      )}
      {looking && state.lastReveal && (
        <Sheet title="The last showdown" wide onClose={() => setLooking(false)}>
          <div className="-mx-3 flex sm:min-h-112">
            <Showdown view={view} reveal={state.lastReveal} />
          </div>
        </Sheet>
      )}
    </div>
  );
}
