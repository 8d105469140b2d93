import type { TournamentView } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { wouldForfeit } from '../../tournament-parts/facts';

export function ForfeitWarning({ tournament }: { tournament: TournamentView }): ReactNode {
  if (!wouldForfeit(tournament)) return null;
  return (
    <b className="mt-2 block text-ember-300">
      You are playing, and this could decide the result, so you will rank last. That cannot be undone.
    </b>
  );
}
