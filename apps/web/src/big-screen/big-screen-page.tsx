'use client';

import type { CodeLookup } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { tableQueries } from '../api/queries';
import { screensOf } from '../games/registry';
import { failureOf } from '../lib/errors';
import { useFailure } from '../lib/use-failure';
import { useScreenAwake } from '../lib/use-screen-awake';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { codeInLink, idInLink } from '../table/links';
import { FindingTable } from '../table/table-page';
import { useTournament } from '../tournament-parts/use-tournament';
import { BigScreen } from './big-screen';
import { TournamentScreen } from './tournament/tournament-screen';
import { useEvening } from './use-evening';

function NothingToShow({ children }: { children: string }): ReactNode {
  return (
    <Page>
      <DeadEnd title="Nothing to show">{children}</DeadEnd>
    </Page>
  );
}

function namedIn(query: URLSearchParams): CodeLookup | null {
  const id = idInLink(query);
  return id ? { id, ...(query.has('tournament') && { tournament: true }) } : null;
}

/** A table or a tournament for a TV or a stream. It follows as a spectator even in a player's browser, so it is sent no secret. */
export function BigScreenPage(): ReactNode {
  const query = useSearchParams();
  const { loading, enterAs } = useSession();
  const [code] = useState(codeInLink(query));
  const [named] = useState(namedIn(query));
  const [codeHidden, setCodeHidden] = useState(code === null);
  const namesTable = code !== null || named !== null;

  // A TV has no keyboard, so it is not asked for a name.
  const lookup = useQuery({
    ...tableQueries.ofLink(code, named, () => enterAs('Big screen')),
    enabled: !loading && namesTable,
  });
  const tournamentId = lookup.data?.tournament ? lookup.data.id : null;
  const { gameId, view, presence, problem, isRematchOpen } = useEvening(
    tournamentId ? null : (lookup.data?.id ?? null),
  );
  const { tournament, failure: refused } = useTournament(tournamentId);
  const failure = useFailure(lookup) ?? refused ?? (problem && failureOf(problem));
  useScreenAwake(tournament !== null || (view !== null && view.status !== 'closed'));

  // A stream may show the address bar too.
  useEffect(() => {
    const byId = tournamentId ? `?id=${tournamentId}&tournament` : gameId && `?id=${gameId}`;
    if (byId) history.replaceState(null, '', codeHidden ? byId : `?code=${code}`);
  }, [code, codeHidden, gameId, tournamentId]);
  const shown = {
    code: codeHidden ? null : code,
    onToggleCode: code === null ? undefined : (): void => setCodeHidden(!codeHidden),
  };

  if (!namesTable)
    return <NothingToShow>This link names no table. Open the big screen from a table’s lobby or menu.</NothingToShow>;
  if (failure) return <NothingToShow>{failure.message}</NothingToShow>;
  if (tournament) return <TournamentScreen tournament={tournament} {...shown} />;
  if (!view) return <FindingTable />;
  const screens = screensOf(view.game);
  if (!screens)
    return <NothingToShow>This table plays a game that is newer than this page. Please reload.</NothingToShow>;
  return (
    <BigScreen
      key={view.id}
      view={view}
      screens={screens}
      connected={presence?.connected}
      isRematchOpen={isRematchOpen}
      {...shown}
    />
  );
}
