import { MIN_TOURNAMENT_PLAYERS } from '@bluffhouse/contracts';
import type { CancelReason, TournamentView, Withdrawal } from '@bluffhouse/contracts';
import { capitalised, duration, ordinal, plural } from '../lib/words';
import { dueTableOf, lastRoundOf, mayEnter, standingOf, tableOf } from './facts';
import { roundName } from './words';

export interface WhatNext {
  readonly title: string;
  readonly detail: string;
  /** `event` is followed by its time, as in "Round 2 opens in 0:30". */
  readonly clock?: { readonly event: string; readonly at: string };
}

const WHY_CANCELLED: Record<CancelReason, string> = {
  director: 'The director called it off, so nobody wins.',
  staff: 'A moderator ended it, so nobody wins.',
  'never-started': 'It never started.',
};

const WHY_WITHDRAWN: Record<Withdrawal, string> = {
  left: 'You have withdrawn',
  'no-show': 'You missed your game, and were withdrawn',
  director: 'The director withdrew you',
  barred: 'The director removed you',
  gone: 'You were withdrawn',
};

function beforeStart({ standings, paused, nextRoundAt }: TournamentView): WhatNext {
  const missing = MIN_TOURNAMENT_PLAYERS - standings.length;
  const clock = nextRoundAt ? { event: 'Round 1 opens', at: nextRoundAt } : undefined;
  if (missing > 0) {
    const then = nextRoundAt
      ? `It waits until ${MIN_TOURNAMENT_PLAYERS} have entered.`
      : 'Then the director starts it.';
    return { title: `Waiting for ${plural(missing, 'more player')}`, detail: then, clock };
  }
  const title = `${plural(standings.length, 'player')} are in`;
  if (clock) return { title, detail: 'It starts by itself.', clock };
  return { title, detail: paused ? 'The director has put the start on hold.' : 'It starts when the director says.' };
}

function duringRound(tournament: TournamentView): WhatNext {
  const { round, tables, paused, breakSeconds, timeCalledFor } = tournament;
  const left = tables.filter(({ ended }) => !ended).length;
  const next = capitalised(roundName(tournament, round + 1));
  const after = breakSeconds > 0 ? `${duration(breakSeconds)} after the last game ends` : 'as the last game ends';
  const then = paused ? `${next} waits for the director.` : `${next} opens ${after}.`;
  return {
    title: round > tournament.rounds ? 'The final is being played' : `${plural(left, 'table')} still playing`,
    detail: round === lastRoundOf(tournament) ? 'The podium follows.' : then,
    clock: timeCalledFor ? { event: 'Time is called. Games end', at: timeCalledFor } : undefined,
  };
}

function inBreak(tournament: TournamentView): WhatNext {
  const { round, rounds, tableSize, nextRoundAt, breakSeconds } = tournament;
  const next = capitalised(roundName(tournament, round + 1));
  if (!nextRoundAt) {
    const when = breakSeconds > 0 ? `${duration(breakSeconds)} after` : 'when';
    return { title: 'The director has paused', detail: `${next} opens ${when} they resume.` };
  }
  return {
    title: `Round ${round} is over`,
    detail: round === rounds ? `The best ${tableSize} play the final.` : 'Tables are seated by the standings.',
    clock: { event: `${next} opens`, at: nextRoundAt },
  };
}

function forTheRoom(tournament: TournamentView): WhatNext {
  switch (tournament.status) {
    case 'open':
      return beforeStart(tournament);
    case 'playing':
      return duringRound(tournament);
    case 'break':
      return inBreak(tournament);
    case 'finished':
      return { title: 'The tournament is over', detail: '' };
    case 'cancelled':
      return { title: 'This tournament is off', detail: WHY_CANCELLED[tournament.cancelReason ?? 'director'] };
  }
}

/** What happens next and when: for this player, or without one, for the room. */
export function whatNext(tournament: TournamentView, playerId?: string): WhatNext {
  const general = forTheRoom(tournament);
  const { status, round, rounds, standings } = tournament;
  const standing = standingOf(tournament, playerId);
  if (!standing || status === 'cancelled') return general;
  if (status === 'finished') {
    const place = `${ordinal(standing.rank)} of ${standings.length}`;
    return { ...general, detail: `You came ${place}, with ${plural(standing.points, 'point')}.` };
  }
  if (standing.withdrawn) {
    const detail = mayEnter(tournament, playerId)
      ? `You keep your points, and can come back for ${roundName(tournament, round + 1)}.`
      : 'You keep your points, and can watch the rest.';
    return { ...general, title: WHY_WITHDRAWN[standing.withdrawn], detail };
  }
  const due = dueTableOf(tournament, playerId);
  if (due) {
    const title = round > rounds ? 'You are in the final' : `You are at table ${due.number}`;
    return { ...general, title, detail: 'Your game is on.' };
  }
  const table = tableOf(tournament, playerId);
  const scored = playerId ? table?.points?.[table.playerIds.indexOf(playerId)] : undefined;
  const before = scored === undefined ? '' : `You scored ${scored}. `;
  const isSureOfSeat = round < rounds;
  const after = isSureOfSeat ? ' You will be taken to your table.' : '';
  return { ...general, detail: `${status === 'open' ? 'You are in. ' : before}${general.detail}${after}` };
}
