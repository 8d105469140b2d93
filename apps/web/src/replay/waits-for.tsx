import type { Wait } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { listOfNames } from '../lib/words';
import { When } from '../ui/when';

export function WaitsFor({ wait: { players, since, away, paused } }: { wait: Wait }): ReactNode {
  return (
    <>
      Waiting for {listOfNames(players) || 'players'}
      {away && ' to come back'} since <When at={since} />.{paused && ' The clock is paused.'}
    </>
  );
}
