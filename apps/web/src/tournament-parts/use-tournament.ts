import { ProblemError } from '@bluffhouse/client';
import type { TournamentView } from '@bluffhouse/contracts';
import { useEffect, useState } from 'react';
import { failureOf, type Failure } from '../lib/errors';
import { useSession } from '../session/session';

interface Followed {
  readonly tournament: TournamentView | null;
  /** Why the server would not show it. */
  readonly failure: Failure | null;
}

const NOTHING_YET: Followed = { tournament: null, failure: null };

/** Follows a tournament over the session's socket. */
export function useTournament(id: string | null): Followed {
  const { live } = useSession();
  const [followed, setFollowed] = useState<Followed & { id?: string }>(NOTHING_YET);
  useEffect(() => {
    if (!live || !id) return;
    const stop = live.watchTournament(id, {
      onUpdate: (tournament) => setFollowed({ id, tournament, failure: null }),
      onProblem: (problem) => setFollowed({ id, tournament: null, failure: failureOf(new ProblemError(problem)) }),
    });
    return () => {
      stop();
      setFollowed(NOTHING_YET);
    };
  }, [live, id]);
  return live && followed.id === id ? followed : NOTHING_YET;
}
