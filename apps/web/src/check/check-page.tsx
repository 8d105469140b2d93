'use client';

import type { GameView } from '@bluffhouse/client';
import type { EventView } from '@bluffhouse/contracts';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { screensOf } from '../games/registry';
import { messageOf } from '../lib/use-action';
import { api } from '../session/client';
import { useSession } from '../session/session';
import { idInLink } from '../table/links';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';

type Loaded = { view: GameView; events: EventView[] } | { failure: string };

async function load(gameId: string): Promise<Loaded> {
  try {
    // The view comes first, so that the events reach at least as far.
    return { view: await api().games.get(gameId), events: await api().games.events(gameId) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

export function CheckPage(): ReactNode {
  const gameId = idInLink(useSearchParams());
  const { profile, loading, askForName } = useSession();
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const playerId = profile?.playerId;
  useEffect(() => {
    if (gameId && playerId) void load(gameId).then(setLoaded);
  }, [gameId, playerId]);

  if (!gameId) return <Notice>This link names no game. Open the check from a game’s results.</Notice>;
  if (!profile && !loading) {
    const enter = <Button onClick={() => void askForName()}>Come in</Button>;
    return <Notice action={enter}>Give a name to look at this game.</Notice>;
  }
  if (!loaded) return <Loading />;
  if ('failure' in loaded) return <Notice tone="error">{loaded.failure}</Notice>;
  const DiceCheck = screensOf(loaded.view.game)?.DiceCheck;
  return DiceCheck ? <DiceCheck {...loaded} /> : <Notice>This game is played without dice.</Notice>;
}
