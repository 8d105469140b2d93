'use client';

import type { TournamentView } from '@bluffhouse/contracts';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useSeenTables } from '../lib/seen-tables';
import { useDraft } from '../lib/use-draft';
import { useVisible } from '../lib/use-visible';
import { useSession } from '../session/session';
import { notify } from '../ui/toasts';
import { dueTableOf, isInPlay } from './facts';
import { useTournament } from './use-tournament';
import { tableName } from './words';

const FOLLOWED = 'followed-tournament';

/** Those to which this tab has led, even while nobody was looking at it. */
const ledTo = new Set<string>();

interface Due {
  readonly gameId: string | undefined;
  readonly isNew: () => boolean;
  readonly go: () => void;
}

/** A player is taken to each table once, so that Back, a reload and a second tab stay where they lead. */
function useDueTable(tournament: TournamentView | null): Due {
  const playerId = useSession().profile?.playerId;
  const router = useRouter();
  const seen = useSeenTables();
  const gameId = tournament ? dueTableOf(tournament, playerId)?.gameId : undefined;
  return {
    gameId,
    isNew: () => gameId !== undefined && !ledTo.has(gameId) && !seen.includes(gameId),
    go: () => {
      if (!gameId) return;
      ledTo.add(gameId);
      router.push(`/table/?id=${gameId}`);
      notify(`${tableName(tournament, gameId)}. Good luck!`);
    },
  };
}

/** For a tournament's own pages: takes the player to their table when it opens, and has the `Usher` do so elsewhere. */
export function useTakenToTable(tournament: TournamentView | null): void {
  const playerId = useSession().profile?.playerId;
  const router = useRouter();
  const [, follow] = useDraft(FOLLOWED, '');
  const playedId = tournament && isInPlay(tournament, playerId) ? tournament.id : null;
  const { gameId, isNew, go } = useDueTable(tournament);

  const remember = useEffectEvent((id: string) => follow(id));
  useEffect(() => {
    if (!playedId) return;
    remember(playedId);
    router.prefetch('/table/');
  }, [playedId, router]);

  const take = useEffectEvent(() => isNew() && go());
  useEffect(() => void take(), [gameId]);
}

/** Fetches a player who has wandered off in a break, to a replay or the home page, when their next table opens. */
export function Usher(): null {
  const playerId = useSession().profile?.playerId;
  const path = usePathname();
  const isVisible = useVisible();
  const [followedId, , forget] = useDraft(FOLLOWED, '');
  const { tournament, failure } = useTournament(followedId || null);
  const { gameId, isNew, go } = useDueTable(tournament);
  const id = tournament?.id;
  const isDone = failure?.status === 404 || (tournament !== null && !isInPlay(tournament, playerId));

  const stop = useEffectEvent(() => forget());
  useEffect(() => void (isDone && stop()), [isDone]);

  const fetchPlayer = useEffectEvent(() => {
    if (!isNew() || path.startsWith('/screen')) return;
    // A game in play is not left unasked.
    if (document.querySelector('.table-bar')) notify('Your next table in the tournament is ready.');
    else go();
  });
  const atFirst = useRef<{ id?: string; gameId?: string }>({});
  useEffect(() => {
    // Whoever opens another page in the middle of their game means to be there.
    if (atFirst.current.id !== id) atFirst.current = { id, gameId };
    if (isVisible && gameId !== atFirst.current.gameId) fetchPlayer();
  }, [id, gameId, isVisible]);
  return null;
}
