import type { Flag, NamedPlayer } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { listOfNames, plural } from '../../lib/words';
import { When } from '../../ui/when';
import { oddsInWords } from './odds';

export const FLAG_TITLES: Record<Flag['kind'], string> = {
  'shared-hands': 'Shared hands',
  'thrown-games': 'Suspicion of thrown games',
};

/** Those who lost to a suspect may be victims, so they are in no heading. */
export const accusedOf = ({ kind, players }: Flag): NamedPlayer[] =>
  kind === 'thrown-games' ? players.slice(0, 1) : players;

export function FlagSummary({ flag }: { flag: Flag }): ReactNode {
  return (
    <>
      <span className="text-sm font-semibold wrap-anywhere text-brass-300">{listOfNames(accusedOf(flag))}</span>
      <span>
        {FLAG_TITLES[flag.kind]}
        {flag.kind === 'shared-hands' && `: ${oddsInWords(flag.oneIn)}`}
      </span>
      <span className="flex justify-between gap-2 text-xs text-muted">
        {plural(flag.gameCount, flag.kind === 'thrown-games' ? 'win' : 'game')}
        <When at={flag.flaggedAt} />
      </span>
    </>
  );
}
