import type { TimelineNote } from '@bluffhouse/contracts';
import { duration } from '../lib/words';

export const msBetween = (from: string, to: string): number => Date.parse(to) - Date.parse(from);

/** Finer the shorter it is, since disputes turn on fractions of a second. */
export function span(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms < 120_000 ? `${Number((ms / 1000).toFixed(1))} s` : duration(Math.round(ms / 1000));
}

const CLOCK = new Intl.DateTimeFormat('en-GB', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
});
const ZONE = new Intl.DateTimeFormat('en-GB', { timeZoneName: 'short' });

/** The time of day to the millisecond, in the reader's own zone, as is every other time on a page. */
export const clockTime = (at: string): string => CLOCK.format(new Date(at));

/** What that zone was called at the time, such as "CET". */
export const zoneAt = (at: string): string =>
  ZONE.formatToParts(new Date(at)).find(({ type }) => type === 'timeZoneName')?.value ?? '';

/** Never rounds a chance to a certainty. */
export function chanceInWords(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}

export type RefusedNote = Extract<TimelineNote, { kind: 'refused' }>;

export function againstDeadline({ at, deadline }: RefusedNote): string | null {
  if (!deadline) return null;
  const lateMs = msBetween(deadline, at);
  return `It reached the server ${span(Math.abs(lateMs))} ${lateMs < 0 ? 'before' : 'after'} the deadline.`;
}

const WHY_REFUSED: Record<string, string | undefined> = {
  'stale-turn': 'the table had moved on',
  'on-hold': 'play was on hold',
  'seat-away': 'their seat was marked as away',
  'game-over': 'the game was over',
  unavailable: 'the server could not take it',
  'store-unavailable': 'the server could not store it',
};

/** Follows a player's name. Commands and codes are spelt out, so that a new game's need no words here. */
export function refusalInWords({ command, code }: Pick<RefusedNote, 'command' | 'code'>): string {
  const move = command.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return `“${move}” is refused: ${WHY_REFUSED[code] ?? code.replaceAll('-', ' ')}.`;
}
