import { MAX_TOURNAMENT_PLAYERS, MIN_TOURNAMENT_PLAYERS } from '@bluffhouse/contracts';
import type { CancelReason, TournamentStanding, TournamentView, Withdrawal } from '@bluffhouse/contracts';
import { listInWords } from '@bluffhouse/engine';
import { capitalised, duration, ordinal, plural } from '../lib/words';
import { dueTableOf, isBeforeFinal, lastRoundOf, mayEnter, seatInFinal, standingOf, tableOf } from './facts';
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

const IN_FINAL = {
  yes: 'As it stands, you are one of them.',
  lot: 'You are tied for a seat, so a lot decides.',
  no: 'As it stands, you miss it, and can watch.',
};

/** With no more than these still playing, of several, the room is told which they are. */
const MOST_TABLES_NAMED = 3;

function beforeStart({ standings, paused, nextRoundAt }: TournamentView, directs: boolean): WhatNext {
  const missing = MIN_TOURNAMENT_PLAYERS - standings.length;
  const clock = nextRoundAt ? { event: 'Round 1 opens', at: nextRoundAt } : undefined;
  if (missing > 0) {
    const then = nextRoundAt
      ? `It waits until ${MIN_TOURNAMENT_PLAYERS} have entered.`
      : `Then ${directs ? 'you start' : 'the director starts'} it.`;
    return { title: `Waiting for ${plural(missing, 'more player')}`, detail: then, clock };
  }
  const isFull = standings.length >= MAX_TOURNAMENT_PLAYERS;
  const title = isFull ? `All ${standings.length} places are taken` : `${plural(standings.length, 'player')} are in`;
  if (clock) return { title, detail: 'It starts by itself.', clock };
  if (directs) return { title, detail: paused ? 'You have put the start on hold.' : 'It starts when you say.' };
  return { title, detail: paused ? 'The director has put the start on hold.' : 'It starts when the director says.' };
}

function stillPlaying({ tables }: TournamentView): string {
  const left = tables.filter(({ ended }) => !ended).map(({ number }) => String(number));
  if (left.length === 0 || left.length === tables.length || left.length > MOST_TABLES_NAMED) {
    return `${plural(left.length, 'table')} still playing`;
  }
  return left.length === 1 ? `Table ${left[0]} is still playing` : `Tables ${listInWords(left)} are still playing`;
}

function duringRound(tournament: TournamentView, directs: boolean): WhatNext {
  const { round, paused, breakSeconds, timeCalledFor } = tournament;
  const next = capitalised(roundName(tournament, round + 1));
  const after = breakSeconds > 0 ? `${duration(breakSeconds)} after the last game ends` : 'as the last game ends';
  const then = paused ? `${next} waits for ${directs ? 'you' : 'the director'}.` : `${next} opens ${after}.`;
  return {
    title: round > tournament.rounds ? 'The final is being played' : stillPlaying(tournament),
    detail: round === lastRoundOf(tournament) ? 'The podium follows.' : then,
    clock: timeCalledFor ? { event: 'Time is called. Games end', at: timeCalledFor } : undefined,
  };
}

function inBreak(tournament: TournamentView, directs: boolean): WhatNext {
  const { round, rounds, tableSize, nextRoundAt, breakSeconds } = tournament;
  const next = capitalised(roundName(tournament, round + 1));
  if (!nextRoundAt) {
    const when = breakSeconds > 0 ? `${duration(breakSeconds)} after` : 'when';
    if (directs) return { title: 'You have paused', detail: `${next} opens ${when} you resume.` };
    return { title: 'The director has paused', detail: `${next} opens ${when} they resume.` };
  }
  return {
    title: `Round ${round} is over`,
    detail: round === rounds ? `The best ${tableSize} play the final.` : 'Tables are seated by the standings.',
    clock: { event: `${next} opens`, at: nextRoundAt },
  };
}

function forTheRoom(tournament: TournamentView, directs: boolean): WhatNext {
  switch (tournament.status) {
    case 'open':
      return beforeStart(tournament, directs);
    case 'playing':
      return duringRound(tournament, directs);
    case 'break':
      return inBreak(tournament, directs);
    case 'finished':
      return { title: 'The tournament is over', detail: '' };
    case 'cancelled':
      return { title: 'This tournament is off', detail: WHY_CANCELLED[tournament.cancelReason ?? 'director'] };
  }
}

function wayBack(tournament: TournamentView, { playerId }: TournamentStanding): string {
  if (!mayEnter(tournament, playerId)) return 'watch the rest';
  if (tableOf(tournament, playerId)?.ended === false) return 'come back while your game is still on';
  return `come back for ${roundName(tournament, tournament.round + 1)}`;
}

/** For a player who is in, and has no game just now. */
function soFar(tournament: TournamentView, { playerId, rank }: TournamentStanding): string {
  const { status, round, rounds, standings } = tournament;
  const table = tableOf(tournament, playerId);
  const scored = table?.points?.[table.playerIds.indexOf(playerId)];
  if (scored === undefined) return round < rounds ? 'You are in. ' : '';
  return `You scored ${scored}${status === 'break' ? `, and are ${ordinal(rank)} of ${standings.length}` : ''}. `;
}

/** What happens next and when: for this player, or without one, for the room. */
export function whatNext(tournament: TournamentView, playerId?: string): WhatNext {
  const general = forTheRoom(tournament, tournament.director.playerId === playerId);
  const { status, round, rounds, standings } = tournament;
  const standing = standingOf(tournament, playerId);
  if (!standing || status === 'cancelled') return general;
  if (status === 'finished') {
    const place = `${ordinal(standing.rank)} of ${standings.length}`;
    return { ...general, detail: `You came ${place}, with ${plural(standing.points, 'point')}.` };
  }
  if (standing.withdrawn) {
    const detail = `You keep your points, and can ${wayBack(tournament, standing)}.`;
    return { ...general, title: WHY_WITHDRAWN[standing.withdrawn], detail };
  }
  const due = dueTableOf(tournament, playerId);
  if (due) {
    const title = round > rounds ? 'You are in the final' : `You are at table ${due.number}`;
    return { ...general, title, detail: 'Your game is on.' };
  }
  const outlook = isBeforeFinal(tournament) ? ` ${IN_FINAL[seatInFinal(tournament, standing)]}` : '';
  const after = round < rounds ? ' You will be taken to your table.' : outlook;
  return { ...general, detail: `${soFar(tournament, standing)}${general.detail}${after}` };
}
