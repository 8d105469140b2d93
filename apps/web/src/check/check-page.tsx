'use client';

import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { Suspense, useEffect, type ReactNode } from 'react';
import { tableQueries } from '../api/queries';
import { screensOf, type FairnessCheck } from '../games/registry';
import { useSession } from '../session/session';
import { Page } from '../site/page';
import { codeInLink, idInLink } from '../table/links';
import { gamePath } from '../table/seating';
import { Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';

/** The heading is the game's own, once the game is known. */
export function CheckFrame({ check, children }: { check?: FairnessCheck; children: ReactNode }): ReactNode {
  useEffect(() => {
    if (check) document.title = `${check.title} · Bluffhouse`;
  }, [check]);
  return (
    <Page title={check?.title ?? 'Check this game'} lead={check?.lead}>
      {children}
    </Page>
  );
}

function NoPlayer(): ReactNode {
  const { loading, failure, askForName } = useSession();
  if (loading) return <Loading />;
  if (failure) return <Notice tone="error">{failure}</Notice>;
  const enter = <Button onClick={() => void askForName()}>Come in</Button>;
  return <Notice action={enter}>Give a name to look at this game.</Notice>;
}

function WayBack({ gameId, ended }: { gameId: string | null; ended: boolean }): ReactNode {
  // Someone who only watched needs the code to get a seat in the next game.
  const code = codeInLink(useSearchParams());
  const [href, place] = gameId ? [gamePath(gameId, code), ended ? 'results' : 'table'] : ['/', 'home page'];
  return (
    <ButtonLink href={href} tone="ghost" size="sm" icon={ArrowLeft} className="self-start">
      Back to the {place}
    </ButtonLink>
  );
}

export function CheckPage(): ReactNode {
  const gameId = idInLink(useSearchParams());
  const { profile } = useSession();
  const record = useQuery(tableQueries.withEvents(profile && gameId));
  const check = screensOf(record.data?.view.game ?? null)?.fairnessCheck;
  return (
    <CheckFrame check={check}>
      <WayBack gameId={record.isError ? null : gameId} ended={record.data?.view.fairness.seed !== null} />
      {!gameId && <Notice>This link names no game. Open the check from a game’s results.</Notice>}
      {gameId && !profile && <NoPlayer />}
      {gameId && profile && (
        <Suspense fallback={<Loading />}>
          <Loaded query={record}>
            {(game) => (check ? <check.Report {...game} /> : <Notice>This game has nothing to check.</Notice>)}
          </Loaded>
        </Suspense>
      )}
    </CheckFrame>
  );
}
