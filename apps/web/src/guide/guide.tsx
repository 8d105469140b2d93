'use client';

import Link from 'next/link';
import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { GAMES, screensOf } from '../games/registry';
import { useSession } from '../session/session';
import { openBotGame, tablePath } from '../table/seating';
import { Button } from '../ui/button';
import { useAction } from '../ui/use-action';

/** The how-to-play page of the game that the address names, or else of the first. */
export function Guide(): ReactNode {
  const game = screensOf(useSearchParams().get('game')) ?? GAMES[0];
  const { askForName } = useSession();
  const { busy, run } = useAction();
  const router = useRouter();
  if (!game) return null;

  const practise = async (): Promise<void> => {
    if (await askForName()) router.push(tablePath(await openBotGame(game)));
  };
  return (
    <>
      <nav aria-label="Games" className="well flex gap-1 p-1">
        {GAMES.map((each) => (
          <Link
            key={each.id}
            href={`/how-to-play/?game=${each.id}`}
            replace
            prefetch={false}
            aria-current={each === game ? 'page' : undefined}
            className="flex-1 rounded-[0.65rem] px-3 py-2.5 text-center font-semibold transition hover:bg-white/10 aria-[current]:bg-brass-400 aria-[current]:text-ink"
          >
            {each.title}
          </Link>
        ))}
      </nav>
      <p className="text-lg text-muted">{game.blurb}</p>
      <game.HowToPlay />
      <Button size="lg" className="sm:self-center" busy={busy} onClick={() => run(practise)}>
        Try it against bots
      </Button>
    </>
  );
}
