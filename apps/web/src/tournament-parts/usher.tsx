'use client';

import type { TournamentView } from '@bluffhouse/contracts';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useDraft } from '../lib/use-draft';
import { useSession } from '../session/session';
import { notify } from '../ui/toasts';
import { dueTableOf, isInPlay } from './facts';
import { useTournament } from './use-tournament';

const FOLLOWED = 'followed-tournament';

/** A page takes a player to each table once, so that Back and the link to the standings stay where they lead. */
const visited = new Set<string>();

export const noteVisit = (gameId: string): void => void visited.add(gameId);

const pathOf = (gameId: string): string => `/table/?id=${gameId}`;

/** For a tournament's own pages: takes the player to their table when it opens, and has the `Usher` do so elsewhere. */
export function useTakenToTable(tournament: TournamentView | null): void {
  const playerId = useSession().profile?.playerId;
  const router = useRouter();
  const [, follow] = useDraft(FOLLOWED, '');
  const playedId = tournament && isInPlay(tournament, playerId) ? tournament.id : null;
  const gameId = tournament && dueTableOf(tournament, playerId)?.gameId;

  const remember = useEffectEvent((id: string) => follow(id));
  useEffect(() => {
    if (!playedId) return;
    remember(playedId);
    router.prefetch('/table/');
  }, [playedId, router]);

  useEffect(() => {
    if (!gameId || visited.has(gameId)) return;
    noteVisit(gameId);
    router.push(pathOf(gameId));
  }, [gameId, router]);
}

/** Fetches a player who has wandered off in a break, to a replay or the home page, when their next table opens. */
export function Usher(): null {
  const playerId = useSession().profile?.playerId;
  const router = useRouter();
  const path = usePathname();
  const [followedId, , forget] = useDraft(FOLLOWED, '');
  const { tournament, failure } = useTournament(followedId || null);
  const seenId = useRef<string | null>(null);
  const id = tournament?.id;
  const gameId = tournament && dueTableOf(tournament, playerId)?.gameId;
  const isDone = failure?.status === 404 || (tournament !== null && !isInPlay(tournament, playerId));

  const stop = useEffectEvent(() => forget());
  useEffect(() => void (isDone && stop()), [isDone]);

  const fetchPlayer = useEffectEvent((dueId: string) => {
    if (document.hidden || visited.has(dueId) || path.startsWith('/screen')) return;
    // A game in play is not left unasked.
    if (document.querySelector('.table-bar')) return notify('Your next table in the tournament is ready.');
    noteVisit(dueId);
    router.push(pathOf(dueId));
  });
  useEffect(() => {
    // Whoever opens another page in the middle of their game means to be there.
    if (gameId && seenId.current === id) fetchPlayer(gameId);
    seenId.current = id ?? null;
  }, [id, gameId]);
  return null;
}
