import { WHOLE_GAME, type StaffLogLine } from '@bluffhouse/contracts';
import { listInWords } from '@bluffhouse/engine';
import { dateAndTime, plural } from '../../lib/words';

const UUID = /^[\da-f-]{36}$/;

function wordsOf(name: string, value: StaffLogLine['details'][string]): string | null {
  if (name === 'hours') {
    if (typeof value !== 'number') return 'for good';
    return `for ${value % 24 === 0 ? plural(value / 24, 'day') : plural(value, 'hour')}`;
  }
  if (name.endsWith('Days')) {
    const what = name.slice(0, -'Days'.length).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    return `${what}: ${typeof value === 'number' ? plural(value, 'day') : 'kept for good'}`;
  }
  // Ids say nothing to a reader, and those that lead somewhere become links.
  if (value === null || value === false || UUID.test(String(value))) return null;
  if (name === 'endsAt') return `until ${dateAndTime(String(value))}`;
  if (name === 'conflicted') return 'had a stake in it';
  if (name === 'outcome' || name === 'document' || name === 'verdict') return String(value).replaceAll('-', ' ');
  if (name === 'projection') return String(value);
  if (name === 'at' || name === 'revision') return `step ${value}`;
  if (name === 'round' && value === WHOLE_GAME) return 'the whole game';
  if (name === 'games') return plural(Number(value), 'game');
  // Seats are stored from 0, and people count from 1.
  if (name === 'seat') return `seat ${Number(value) + 1}`;
  if (name === 'seats')
    return `seats ${listInWords(
      String(value)
        .split(',')
        .map((seat) => String(Number(seat) + 1)),
    )}`;
  if (name === 'as') return `as seen from seat ${Number(value) + 1}`;
  return value === true ? name : `${name} ${value}`;
}

export const detailWords = (details: StaffLogLine['details']): string[] =>
  Object.entries(details).flatMap(([name, value]) => wordsOf(name, value) ?? []);
