import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { tournamentQueries } from '../api/tournament-queries';
import { useSession } from '../session/session';
import { NEW_TOURNAMENT_PATH } from '../tournament-parts/paths';
import { TournamentRows } from '../tournament-parts/tournament-rows';
import { ButtonLink } from '../ui/button';

/** The player's own that are not over, and the ways to more. */
export function Tournaments(): ReactNode {
  const playerId = useSession().profile?.playerId ?? null;
  const own = tournamentQueries.list(playerId, { ended: false });
  const { data } = useQuery({ ...own, enabled: playerId !== null, refetchInterval: false });
  return (
    <section aria-label="Tournaments" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <h2 className="text-xl">Tournaments</h2>
      {data?.tournaments.length ? (
        <TournamentRows tournaments={data.tournaments} />
      ) : (
        <p className="text-sm text-muted">A club night for 4 to 256, with standings and a podium.</p>
      )}
      <div className="grid grid-cols-2 gap-3">
        <ButtonLink href="/tournaments/" tone="felt" size="sm">
          Find one
        </ButtonLink>
        <ButtonLink href={NEW_TOURNAMENT_PATH} tone="felt" size="sm" icon={Trophy}>
          Direct one
        </ButtonLink>
      </div>
    </section>
  );
}
