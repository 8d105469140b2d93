import type { FlagDetail } from '@bluffhouse/contracts';
import { Check, Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listOfNames } from '../../lib/words';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Part } from '../moderation/parts';
import { StakeNotice } from '../moderation/stake-notice';
import { VoidGames } from '../voiding/void-games';
import { barrableOf, BarSheet } from './bar-sheet';
import { ClearSheet } from './clear-sheet';
import { accusedOf } from './flag-summary';

function Voiding({ flag }: { flag: FlagDetail }): ReactNode {
  const [player, partner] = flag.players;
  if (!player) return null;
  if (flag.kind === 'shared-hands') return <VoidGames player={player} partner={partner} />;
  return <VoidGames player={player} gameIds={flag.games.flatMap(({ suspect, gameId }) => (suspect ? [gameId] : []))} />;
}

export function FlagActions({ flag }: { flag: FlagDetail }): ReactNode {
  const [sheet, setSheet] = useState<'bar' | 'clear' | null>(null);
  const close = (): void => setSheet(null);
  const barred = accusedOf(flag).filter(({ playerId }) => flag.barredIds.includes(playerId));
  return (
    <Part title="What to do">
      <StakeNotice stake={flag.stake} />
      <Voiding flag={flag} />
      {barred.length > 0 && <p className="text-sm wrap-anywhere">Out of rated play now: {listOfNames(barred)}.</p>}
      <div className="grid grid-cols-1 gap-2.5 sm:flex sm:flex-wrap">
        {barrableOf(flag).length > 0 && (
          <Button tone="felt" icon={Scale} onClick={() => setSheet('bar')}>
            Bar the players
          </Button>
        )}
        {flag.canClear && (
          <Button tone="felt" icon={Check} onClick={() => setSheet('clear')}>
            Clear this flag
          </Button>
        )}
      </div>
      {flag.status === 'open' && !flag.canClear && !flag.stake?.barred && (
        <Notice>Only an admin can clear a flag on staff.</Notice>
      )}
      {sheet === 'bar' && <BarSheet flag={flag} onClose={close} />}
      {sheet === 'clear' && <ClearSheet flagId={flag.id} onClose={close} />}
    </Part>
  );
}
