'use client';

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
import { BigScreen } from './big-screen';
import { useEvening } from './use-evening';

function NothingToShow({ children }: { children: string }): ReactNode {
  return (
    <Page>
      <DeadEnd title="Nothing to show">{children}</DeadEnd>
    </Page>
  );
}

/** A table for a TV or a stream. It follows as a spectator even in a player's browser, so it is sent no secret. */
export function BigScreenPage(): ReactNode {
  const query = useSearchParams();
  const { loading, enterAs } = useSession();
  const [code] = useState(codeInLink(query));
  const [linkedId] = useState(idInLink(query));
  const [codeHidden, setCodeHidden] = useState(code === null);
  const namesTable = code !== null || linkedId !== null;

  // A TV has no keyboard, so it is not asked for a name.
  const lookup = useQuery({
    ...tableQueries.idOfLink(code, linkedId, () => enterAs('Big screen')),
    enabled: !loading && namesTable,
  });
  const { gameId, view, presence, problem, isRematchOpen } = useEvening(lookup.data ?? null);
  const failure = useFailure(lookup) ?? (problem && failureOf(problem));
  useScreenAwake(Boolean(view) && view?.status !== 'closed');

  // A stream may show the address bar too.
  useEffect(() => {
    if (gameId) history.replaceState(null, '', codeHidden ? `?id=${gameId}` : `?code=${code}`);
  }, [code, codeHidden, gameId]);

  if (!namesTable)
    return <NothingToShow>This link names no table. Open the big screen from a table’s lobby or menu.</NothingToShow>;
  if (failure) return <NothingToShow>{failure.message}</NothingToShow>;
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
      code={codeHidden ? null : code}
      onToggleCode={code === null ? undefined : () => setCodeHidden(!codeHidden)}
    />
  );
}
