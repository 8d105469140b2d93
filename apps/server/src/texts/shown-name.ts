import { BOT_MARK } from '@bluffhouse/contracts';
import { BOT_NAMES, skeletonOf } from '@bluffhouse/engine';

export const FORMER_PLAYER = 'Former player';
export const HIDDEN_PLAYER = 'Hidden player';

export interface NameHolder {
  readonly name: string;
  readonly username: string | null;
  readonly role: string;
  readonly ownerId?: string | null;
}

const LETTERS_FOR_SIGNS: Record<string, string> = {
  '3': 'e',
  '4': 'a',
  '@': 'a',
  '5': 's',
  $: 's',
  '7': 't',
  '!': 'l',
};

/** Only the letters, whatever their case, accents and disguise. It errs towards likeness, as a mark does no harm. */
const lettersOf = (text: string): string =>
  skeletonOf(skeletonOf(text).toLowerCase())
    .replace(/[345@$7!]/g, (sign) => LETTERS_FOR_SIGNS[sign] ?? sign)
    .replace(/\P{L}/gu, '')
    .replaceAll('i', 'l');

const STAFF_WORDS = ['admin', 'admins', 'administrator', 'sysadmin', 'moderator', 'moderators', 'mod', 'mods', 'staff'];
const HOUSE_WORDS = new Set([...STAFF_WORDS, 'Bluffhouse'].map(lettersOf));
/** The house's only as a whole name. */
const HOUSE_NAMES = new Set(
  [
    ...[FORMER_PLAYER, HIDDEN_PLAYER, '[removed]', 'You', ...BOT_NAMES],
    ...['House', 'The house', 'System', 'Server', 'Support', 'Operator', 'Official'],
  ].map(lettersOf),
);
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{Cf}]+|(?<=\p{Ll})(?=\p{Lu})/u;
const PUNCTUATION = /[^\p{L}\p{M}\p{Cf}\p{N}@$]+/u;

function passesForHouse(name: string): boolean {
  // Digits and signs may stand for letters ("4dmin") or beside them ("admin42").
  const readings = [name.split(PUNCTUATION), name.split(BETWEEN_WORDS)].map((words) => words.map(lettersOf));
  const wholes = [lettersOf(name), ...readings.map((words) => words.join(''))];
  return (
    [...wholes, ...readings.flat()].some((word) => HOUSE_WORDS.has(word)) ||
    wholes.some((whole) => HOUSE_NAMES.has(whole))
  );
}

/** Blanks that survive trimming, and could push a number or a mark out of sight. */
const PADDING = /[\s\u2800\u115f\u1160\u3164\uffa0][\s\u2800\p{Default_Ignorable_Code_Point}]*/gu;
/** Either way round, since right-to-left text mirrors them. */
const BRACKETED = /[()]([^()]*)(?=[()])/g;
const MARKS = new Set(['guest', 'player', 'bot'].map(lettersOf));

function withoutTypedMarks(name: string): string {
  const isMark = (inside = ''): boolean => /^\s*\d\s*$/.test(inside) || MARKS.has(lettersOf(inside));
  if (![...skeletonOf(name).matchAll(BRACKETED)].some(([, inside]) => isMark(inside))) return name;
  return name.normalize('NFKC').replace(/./gu, (character) => (/[()]/.test(skeletonOf(character)) ? ' ' : character));
}

/**
 * A player's name as everyone is shown it. Only the house writes "(2)", "(bot)", "(guest)" and "(player)", so typed ones
 * lose their brackets. It adds one of the last two to a name that passes for its own, unless the holder is on the staff.
 */
export function shownName({ name, username, role, ownerId }: NameHolder): string {
  const tidy = withoutTypedMarks(name).replace(PADDING, ' ').trim();
  if (ownerId) return `${BOT_MARK} ${tidy}`;
  if (role !== 'player' || !passesForHouse(tidy)) return tidy;
  return `${tidy} (${username === null ? 'guest' : 'player'})`;
}

/** For staff, who see a person's name as it was typed. */
export const nameForStaff = (holder: NameHolder): string => (holder.ownerId ? shownName(holder) : holder.name);
