import type { TournamentView } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { plural } from '../lib/words';
import { headline } from '../table/finished';
import { Podium } from '../ui/podium';

function placeOf({ standings }: TournamentView, playerId: string | undefined): number | null {
  const index = standings.findIndex((each) => each.playerId === playerId);
  return index < 0 ? null : index;
}

export const winnersOf = (tournament: TournamentView, playerId?: string): string =>
  headline({ seats: tournament.standings, you: placeOf(tournament, playerId), status: 'finished' });

interface TournamentPodiumProps {
  tournament: TournamentView;
  places: number;
  playerId?: string;
}

export function TournamentPodium({ tournament, places, playerId }: TournamentPodiumProps): ReactNode {
  const best = tournament.standings.slice(0, places);
  const seats = best.map(({ name, rank }) => ({ name, rank, bot: null, away: null }));
  // A finalist's points did not decide their place, and would seem to contradict it.
  const detail = (index: number): ReactNode => {
    const { finalRank = null, points = 0 } = best[index] ?? {};
    if (finalRank === null) return <p>{plural(points, 'point')}</p>;
    return <p className="text-brass-200">{finalRank === 1 ? 'Won the final' : 'Finalist'}</p>;
  };
  return <Podium view={{ seats, you: placeOf(tournament, playerId), absent: [] }} detail={detail} />;
}
