/** The last is the bullet that Word's lists leave behind when they are pasted. */
const BULLET = /^(?:[-*+–—>#](?: |$)|[•◦▪▫■●○‣·☐\uf0b7] ?)(?:\[[ x]\] )?/i;
const NUMBER = /^(?:\(?\d{1,4}(?:\.\)|[.)])(?: |$|(?=\p{L}))|\[\d{1,4}\] |#\d{1,4}[.:]? |\(?[a-z]\) )/u;
/** "3 wishes", "1999: the party" and "A. A. Milne" start like this too, so it counts only in a list that counts up. */
const WEAK_NUMBER = /^(?:(\d{1,4})(?: ?[:–—-])?|([a-z])\.) /i;

export const hasMarker = (text: string): boolean => BULLET.test(text) || NUMBER.test(text);

function ordinalOf(text: string): number {
  const [, digits, letter] = WEAK_NUMBER.exec(text) ?? [];
  return letter ? letter.toLowerCase().charCodeAt(0) : Number(digits);
}

/** Takes bullets and numbering off a list's items. */
export function stripMarkers(items: readonly string[]): string[] {
  const ordinals = items.map(ordinalOf);
  const steps = ordinals.filter((ordinal, at) => ordinal - 1 === ordinals[at - 1]).length;
  const countsUp = steps >= items.length / 2;
  return items.map((item) =>
    countsUp && WEAK_NUMBER.test(item) ? item.replace(WEAK_NUMBER, '') : item.replace(BULLET, '').replace(NUMBER, ''),
  );
}

const MARKDOWN_LINK = /\[([^\][]{1,200})\]\([^\s()]{1,500}\)/g;
/** A link alone, or after a short label such as "Source:". */
const REFERENCE = /^(?:[^:]{1,20}: )?(?:\[[^\][]+\]\(\S+\)|<?https?:\/\/\S+)\.?$/;
const EMPHASISED = /^(\*\*|__)([^*_]+)\1$/;

export const isReference = (text: string): boolean => REFERENCE.test(text);

/** The words of a line of Markdown. */
export const withoutMarkdown = (text: string): string => text.replace(MARKDOWN_LINK, '$1').replace(EMPHASISED, '$2');
