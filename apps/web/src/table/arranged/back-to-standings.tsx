import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useSession } from '../../session/session';
import { tournamentPath } from '../../tournament-parts/paths';
import { useTakenToTable } from '../../tournament-parts/usher';
import { whatNext } from '../../tournament-parts/what-next';
import { ActionBar } from '../../ui/action-bar';
import { Button } from '../../ui/button';
import type { Table } from '../table';
import { TimeUntil } from '../time-until';
import { StandingsLink } from './standings-link';

const RESULTS_SECONDS = 8;

/** The way on from a tournament's game. It leads there by itself after one that ended before the player's eyes. */
export function BackToStandings({ table: { view, tournament, wasLive } }: { table: Table }): ReactNode {
  const router = useRouter();
  const { profile } = useSession();
  const [secondsLeft, setSecondsLeft] = useState(wasLive ? RESULTS_SECONDS : null);
  const id = view.arrangement?.tournamentId;
  useTakenToTable(tournament);

  useEffect(() => {
    if (secondsLeft === null || !id) return;
    if (secondsLeft === 0) return router.replace(tournamentPath({ id }));
    // Whoever has opened the chat, a dispute or a report is busy here.
    const tick = (): void => setSecondsLeft(document.querySelector('dialog[open]') ? null : secondsLeft - 1);
    const timer = setTimeout(tick, 1000);
    return () => clearTimeout(timer);
  }, [secondsLeft, id, router]);

  const next = tournament && whatNext(tournament, profile?.playerId);
  return (
    <ActionBar>
      {next && (
        <p className="rounded-xl bg-felt-950 p-2 text-center font-medium text-brass-200">
          {next.clock ? (
            <>
              {next.clock.event} <TimeUntil at={next.clock.at} />
            </>
          ) : (
            next.title
          )}
        </p>
      )}
      <div className="flex gap-3">
        <StandingsLink view={view} size="lg" className="flex-1 tabular-nums">
          Standings{secondsLeft !== null && <span aria-hidden>({secondsLeft} s)</span>}
        </StandingsLink>
        {secondsLeft !== null && (
          <Button tone="felt" size="lg" onClick={() => setSecondsLeft(null)}>
            Stay
          </Button>
        )}
      </div>
    </ActionBar>
  );
}
