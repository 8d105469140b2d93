'use client';

import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { tableQueries } from '../api/queries';
import { screensOf } from '../games/registry';
import { useSession } from '../session/session';
import { idInLink } from '../table/links';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';

function Check({ gameId }: { gameId: string }): ReactNode {
  const record = useQuery(tableQueries.withEvents(gameId));
  return (
    <Loaded query={record}>
      {(game) => {
        const DiceCheck = screensOf(game.view.game)?.DiceCheck;
        return DiceCheck ? <DiceCheck {...game} /> : <Notice>This game is played without dice.</Notice>;
      }}
    </Loaded>
  );
}

export function CheckPage(): ReactNode {
  const gameId = idInLink(useSearchParams());
  const { profile, loading, failure, askForName } = useSession();
  if (!gameId) return <Notice>This link names no game. Open the check from a game’s results.</Notice>;
  if (profile) return <Check key={profile.playerId} gameId={gameId} />;
  if (loading) return <Loading />;
  if (failure) return <Notice tone="error">{failure}</Notice>;
  const enter = <Button onClick={() => void askForName()}>Come in</Button>;
  return <Notice action={enter}>Give a name to look at this game.</Notice>;
}
