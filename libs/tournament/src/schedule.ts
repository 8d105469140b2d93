import { MIN_TOURNAMENT_PLAYERS, TOURNAMENT_LEAD_DAYS } from '@bluffhouse/contracts';
import { tablesInPlay, type Tournament } from './tournament.js';

export const DAY_MS = 24 * 3600_000;
/** After this, play goes on without the director, who may be gone for good. */
export const LONGEST_PAUSE_MS = DAY_MS;

/** What happens next with no command from anyone, and when. */
export interface Step {
  readonly what: 'update-tables' | 'finish-games' | 'cancel-games' | 'seat' | 'resume' | 'lapse';
  readonly at: number;
}

function stepBeforeStart({ plan, entrants, createdAt }: Tournament): Step {
  if (!plan.startsAt) return { what: 'lapse', at: Date.parse(createdAt) + TOURNAMENT_LEAD_DAYS * DAY_MS };
  const at = Date.parse(plan.startsAt);
  return entrants.length >= MIN_TOURNAMENT_PLAYERS ? { what: 'seat', at } : { what: 'lapse', at: at + DAY_MS };
}

/** Null while it waits only for games, or is over. */
export function nextStep(tournament: Tournament): Step | null {
  const { rounds, opened, seatChanges, ending, timeCalledFor, pausedAt, breakEndsAt } = tournament;
  const atOnce = Date.parse(tournament.updatedAt);
  if (opened < rounds.length || seatChanges.length > 0) return { what: 'update-tables', at: atOnce };
  if (tablesInPlay(tournament).length > 0) {
    if (ending) return { what: 'cancel-games', at: atOnce };
    return timeCalledFor ? { what: 'finish-games', at: Date.parse(timeCalledFor) } : null;
  }
  if (ending) return null;
  if (pausedAt) return { what: 'resume', at: Date.parse(pausedAt) + LONGEST_PAUSE_MS };
  return breakEndsAt ? { what: 'seat', at: Date.parse(breakEndsAt) } : stepBeforeStart(tournament);
}

/** A step that is due at once stays so on a node whose clock is a little behind the one that caused it. */
export function dueStep(tournament: Tournament, now: number): Step['what'] | null {
  const step = nextStep(tournament);
  return step && step.at <= Math.max(now, Date.parse(tournament.updatedAt)) ? step.what : null;
}
