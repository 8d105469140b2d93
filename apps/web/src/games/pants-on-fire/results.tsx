import { History, PartyPopper } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { plural } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Podium } from '../../ui/podium';
import { Sheet } from '../../ui/sheet';
import { Holding } from './chips';
import { discardDraftsOf } from './draft';
import { Revealed } from './reveal';
import { ALL_SHOWN } from './reveal-steps';
import type { PantsView } from './words';

export function Results({ view }: { view: PantsView }): ReactNode {
  const { state } = view;
  const { mostFun, lastReveal } = state;
  const [looking, setLooking] = useState(false);
  useEffect(() => discardDraftsOf(view.id), [view.id]);

  const detail = (seat: number): ReactNode => {
    const votes = mostFun?.winners?.length && mostFun.candidates.includes(seat) ? mostFun.tally?.[seat] : undefined;
    return (
      <div className="flex max-w-full flex-wrap items-center justify-center gap-x-[0.6em] gap-y-[0.25em]">
        <Holding points={state.chips[seat] ?? 0} className="text-[1.35em]" />
        {votes !== undefined && (
          <Badge tone={mostFun?.winners?.includes(seat) ? 'brass' : 'plain'} icon={PartyPopper}>
            {plural(votes, 'fun vote')}
          </Badge>
        )}
      </div>
    );
  };

  return (
    <div className="grid grid-cols-1 justify-items-center gap-2">
      <Podium view={view} detail={detail} />
      {lastReveal && (
        <Button tone="ghost" size="sm" icon={History} className="tv:hidden" onClick={() => setLooking(true)}>
          Last reveal
        </Button>
      )}
      {looking && lastReveal && (
        <Sheet title="The last reveal" wide onClose={() => setLooking(false)}>
          <div className="@container -mx-3">
            <Revealed view={view} reveal={lastReveal} shown={ALL_SHOWN} />
          </div>
        </Sheet>
      )}
    </div>
  );
}
