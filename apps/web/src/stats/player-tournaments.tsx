import { useInfiniteQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { tournamentQueries } from '../api/tournament-queries';
import { TournamentRows } from '../tournament-parts/tournament-rows';
import { Button } from '../ui/button';
import { attempt } from '../ui/use-action';

const FIRST_FEW = 3;

/** A line for each tournament of this player's. Without any, there is nothing to see. */
export function PlayerTournaments({ playerId }: { playerId: string }): ReactNode {
  const { data, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery(tournamentQueries.past(playerId));
  const [showsMore, setShowsMore] = useState(false);
  const fetched = data?.pages.flatMap(({ tournaments }) => tournaments) ?? [];
  if (fetched.length === 0) return null;
  const shown = showsMore ? fetched : fetched.slice(0, FIRST_FEW);
  const isHoldingBack = shown.length < fetched.length;
  const showEarlier = (): void => {
    setShowsMore(true);
    if (!isHoldingBack) void attempt(() => fetchNextPage({ throwOnError: true }));
  };
  return (
    <section aria-label="Tournaments" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <h2 className="text-xl">Tournaments</h2>
      <TournamentRows tournaments={shown} />
      <div className="flex justify-center gap-2 empty:hidden">
        {(isHoldingBack || hasNextPage) && (
          <Button tone="ghost" size="sm" busy={isFetchingNextPage} onClick={showEarlier}>
            Show earlier ones
          </Button>
        )}
        {shown.length > FIRST_FEW && (
          <Button tone="ghost" size="sm" onClick={() => setShowsMore(false)}>
            Show fewer
          </Button>
        )}
      </div>
    </section>
  );
}
