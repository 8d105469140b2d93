'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { NameField, useNameDraft } from '../session/name-field';
import { useSession } from '../session/session';
import { tablePath } from '../table/seating';
import { tournamentPath } from '../tournament-parts/paths';
import { Notice } from '../ui/notice';
import { attempt, useAction } from '../ui/use-action';
import { JoinByCode } from './join-by-code';
import { NewGame } from './new-game';
import { InvitationNotice, RecentTablemates } from './recent-tablemates';
import { PublicTables, useYourGames, YourGames } from './table-lists';
import type { TableOpener } from './table-opener';
import { Tournaments } from './tournaments';

export function Home(): ReactNode {
  const { profile, failure, enterAs } = useSession();
  const router = useRouter();
  const draft = useNameDraft();
  const yourGames = useYourGames();
  const { busy, run } = useAction();
  const [pressed, setPressed] = useState<string | null>(null);
  useEffect(() => router.prefetch('/table/'), [router]);

  const opener: TableOpener = {
    pending: busy ? pressed : null,
    go: (button, findTable) => {
      if (!busy) setPressed(button);
      run(async () => {
        await enterAs(draft.name);
        const found = await findTable();
        router.push(found.tournament ? tournamentPath(found) : tablePath(found));
      });
    },
  };

  return (
    <>
      <div className="text-center sm:pt-4 sm:pb-3">
        <h1 className="text-[2rem] leading-[1.05] tracking-tight sm:text-6xl">
          Somebody here is <span className="text-brass-300">lying.</span>
        </h1>
        <p className="mt-2 text-muted sm:mt-4 sm:text-xl">Bluffing games for 2 to 8, on any phone.</p>
      </div>
      {failure && <Notice tone="error">{failure}</Notice>}
      <InvitationNotice opener={opener} />
      <div className="mx-auto grid w-full max-w-xl grid-cols-1 items-start gap-5 lg:max-w-none lg:grid-cols-[3fr_2fr]">
        <NewGame opener={opener}>
          {profile && !(busy && draft.typed) ? (
            <div className="flex items-baseline justify-between gap-3">
              <p className="truncate text-muted">
                Playing as <bdi className="font-semibold text-ivory">{profile.name}</bdi>
              </p>
              {/* On a phone the list itself is out of sight, below this panel. */}
              {yourGames.length > 0 && (
                <a href="#your-games" className="link shrink-0 lg:hidden">
                  Your games ({yourGames.length})
                </a>
              )}
            </div>
          ) : (
            <NameField draft={draft} />
          )}
        </NewGame>
        <div className="grid grid-cols-1 gap-5">
          <YourGames games={yourGames} />
          <JoinByCode opener={opener} />
          <RecentTablemates opener={opener} />
          <PublicTables opener={opener} onLook={() => void attempt(() => enterAs(draft.name))} />
          <Tournaments />
        </div>
      </div>
    </>
  );
}
