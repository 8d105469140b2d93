import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { tournamentQueries } from '../api/tournament-queries';
import { TournamentRows } from '../tournament-parts/tournament-rows';
import { Button } from '../ui/button';

const FIRST_FEW = 3;

/** A line for each tournament of this player's. Without any, there is nothing to see. */
export function PlayerTournaments({ playerId }: { playerId: string }): ReactNode {
  const { data } = useQuery({ ...tournamentQueries.list(playerId, {}), refetchInterval: false });
  const [showsMore, setShowsMore] = useState(false);
  if (!data?.tournaments.length) return null;
  const { tournaments } = data;
  return (
    <section aria-label="Tournaments" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <h2 className="text-xl">Tournaments</h2>
      <TournamentRows tournaments={showsMore ? tournaments : tournaments.slice(0, FIRST_FEW)} />
      {tournaments.length > FIRST_FEW && (
        <Button tone="ghost" size="sm" onClick={() => setShowsMore(!showsMore)}>
          {showsMore ? 'Show fewer' : 'Show earlier ones'}
        </Button>
      )}
    </section>
  );
}
