import { listInWords } from '@bluffhouse/engine';
import { RIGHT_TO_LEFT } from './direction';

export const numeral = (amount: number): string => amount.toLocaleString('en-GB');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${Math.abs(count) === 1 ? one : many}`;

const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
export const ordinal = (rank: number): string => `${rank}${ENDINGS[ORDINALS.select(rank)] ?? 'th'}`;

/** What `<bdi>` is for a string: a name or text in a right-to-left script must not reorder the sentence around it. */
export const isolated = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

export const listOfNames = (people: readonly { name: string }[]): string =>
  listInWords(people.map(({ name }) => isolated(name)));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "45 s", "2 min" or "1 min 30 s". */
export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const rest = seconds % 60;
  return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(' ');
}

const DATE_AND_TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** In the reader's own zone. */
export const dateAndTime = (at: string): string => DATE_AND_TIME.format(new Date(at));

/** With its sign, and 0 without one. */
export const signed = (amount: number): string =>
  `${amount > 0 ? '+' : amount < 0 ? '−' : ''}${numeral(Math.abs(amount))}`;

export const percent = (part: number, whole: number): string => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
