export type Direction = 'ltr' | 'rtl';

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ADDRESS = /https?:\/\/\S+/g;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;

/**
 * The way that most of a text's words run, or null if it has none. A browser's `dir="auto"` goes by the first letter,
 * and so turns round an Arabic sentence that starts with "BBC". A tie goes to right-to-left, whose writers borrow more.
 */
export function directionOf(text: string): Direction | null {
  const words = text.replace(ADDRESS, '').match(WORD) ?? [];
  if (words.length === 0) return null;
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length >= words.length ? 'rtl' : 'ltr';
}

/** An input can be given only one direction. If its lines differ, the browser judges each by its first letter. */
export function directionForInput(text: string): Direction | 'auto' {
  const [first, ...others] = new Set(text.split('\n').flatMap((line) => directionOf(line) ?? []));
  return first && others.length === 0 ? first : 'auto';
}
