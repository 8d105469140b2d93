'use client';

import { useQuery } from '@tanstack/react-query';
import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { api } from '../api/client';
import { tournamentQueries } from '../api/tournament-queries';
import { codeOf, type Failure } from '../lib/errors';
import { useFailure } from '../lib/use-failure';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { codeInLink, idInLink } from '../table/links';
import { NamePrompt } from '../table/name-prompt';
import { tablePath } from '../table/seating';
import { useTournament } from '../tournament-parts/use-tournament';
import { Button } from '../ui/button';
import { Loading } from '../ui/spinner';
import { attempt } from '../ui/use-action';
import { entryWith } from './commands';
import { Overview } from './overview';

/** The page itself says what can be done about these. */
const SHOWN_ON_THE_PAGE = ['accounts-only', 'entries-closed', 'tournament-over'];

export function FindingTournament(): ReactNode {
  return (
    <Page>
      <h1 className="sr-only">Tournament</h1>
      <Loading>Finding the tournament…</Loading>
    </Page>
  );
}

function NoTournament({ message, status }: Failure): ReactNode {
  const mayPass = status !== 400 && status !== 404;
  return (
    <Page>
      <DeadEnd
        title={mayPass ? 'We cannot reach that tournament' : 'No such tournament'}
        action={mayPass && <Button onClick={() => location.reload()}>Try again</Button>}
      >
        {mayPass ? message : 'Check the link, or ask the director for the code.'}
      </DeadEnd>
    </Page>
  );
}

async function enterTournament(code: string): Promise<void> {
  const { tournaments } = api();
  try {
    const { id, tournament } = await tournaments.lookUp(code);
    if (tournament) await tournaments.send(id, entryWith(code));
  } catch (error) {
    if (!SHOWN_ON_THE_PAGE.includes(codeOf(error) ?? '')) throw error;
  }
}

/** Gets from a link to a tournament. Someone who gives their name on the way enters with it. */
export function TournamentPage(): ReactNode {
  const query = useSearchParams();
  const router = useRouter();
  const { profile, loading, failure, liveStatus, enterAs } = useSession();
  const code = codeInLink(query);
  const lookup = useQuery(tournamentQueries.code(profile && code));
  const found = lookup.data;
  const id = code ? (found?.tournament ? found.id : null) : idInLink(query);
  const followed = useTournament(id);
  const refused = useFailure(lookup) ?? followed.failure;

  useEffect(() => {
    if (found && !found.tournament) router.replace(tablePath({ id: found.id, code }));
  }, [found, code, router]);

  const arrive = async (name: string): Promise<void> => {
    await enterAs(name);
    if (code) await attempt(() => enterTournament(code));
  };

  if (!code && !id) return <NoTournament message="" status={404} />;
  if (refused) return <NoTournament {...refused} />;
  if (!profile && failure) return <NoTournament message={failure} status={null} />;
  if (!profile && !loading) return <NamePrompt code={code} kind="tournament" onName={arrive} />;
  if (profile && followed.tournament) {
    return <Overview key={id} tournament={followed.tournament} profile={profile} linkCode={code} />;
  }
  if (liveStatus === 'closed') return <NoTournament message="The server ended the connection." status={null} />;
  return <FindingTournament />;
}
