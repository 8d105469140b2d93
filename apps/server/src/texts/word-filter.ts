import { countCharacters } from '@bluffhouse/contracts';
import { resolveConfusablesTransformer } from 'obscenity';
import { DisguisedWords } from './disguised-words.js';
import { INNOCENT, RUDE_PARTS, RUDE_WORDS } from './rude-words.js';

type Span = readonly [start: number, end: number];

const wholeWords = new DisguisedWords(RUDE_WORDS, 'whole');
const parts = new DisguisedWords(RUDE_PARTS, 'part');

const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu;
/** Letters without case are left, as they would spell words by chance: to the library, the Japanese "イエイ" is "TIT". */
const LEFT_AS_IT_IS = /(?!\p{Default_Ignorable_Code_Point})[\p{ASCII}\p{Lo}]/u;
const { transform: toLatin } = resolveConfusablesTransformer();

function plainLetters(character: string): string {
  if (LEFT_AS_IT_IS.test(character)) return character;
  return character
    .normalize('NFKD')
    .replace(UNSEEN, '')
    .replace(/\P{ASCII}/gu, (other) => {
      const latin = String.fromCodePoint(toLatin(other.codePointAt(0) ?? 0) ?? 0);
      return /\p{Lu}/u.test(other) ? latin : latin.toLowerCase();
    });
}

/** The text in plain letters, and where in it each of them stood. None repeats more than three times. */
function simplify(text: string): { plain: string; places: number[] } {
  const letters: string[] = [];
  const places: number[] = [];
  let place = 0;
  let repeats = 0;
  for (const character of text) {
    for (const letter of plainLetters(character).split('')) {
      repeats = letter === letters.at(-1) ? repeats + 1 : 1;
      if (repeats > 3) continue;
      letters.push(letter);
      places.push(place);
    }
    place += character.length;
  }
  return { plain: letters.join(''), places };
}

const isLetter = (character: string): boolean => character.toLowerCase() !== character.toUpperCase();

/** Whether a word may begin or end at this place. `outer` is the place of the character just outside it. */
function isEdge(plain: string, at: number, outer: number): boolean {
  const pair = plain.slice(Math.max(0, at - 1), at + 1);
  // A rise in case parts words too, as in "BigWord". Nothing parts a number.
  return isLetter(plain.charAt(outer)) ? /[a-z][A-Z]/.test(pair) : !/\d\d/.test(pair);
}

/** Numbers, postcodes, times and initials: "455", "N16", "5h17", "FK". */
function isCode(found: string): boolean {
  const digits = found.replace(/\D/g, '').length;
  if (!/[a-z]/i.test(found)) return digits > 0;
  return (digits > found.length / 2 && found !== 'a55') || /^[A-Z]{2}$/.test(found);
}

function wordAround(plain: string, start: number, end: number): Span {
  while (/[a-z\d]/i.test(plain.charAt(start - 1))) start--;
  while (/[a-z\d]/i.test(plain.charAt(end))) end++;
  return [start, end];
}

/** The rude words of a text in plain letters. `isExcused` is asked of the rude letters themselves. */
function rudeWordsIn(plain: string, isExcused: (span: Span) => boolean = () => false): Span[] {
  const found: Span[] = [];
  for (let start = 0; start < plain.length; start++) {
    const partEnd = parts.endsFrom(plain, start).find((end) => !isExcused([start, end]));
    if (partEnd) {
      const word = wordAround(plain, start, partEnd);
      found.push(word);
      start = word[1] - 1;
    } else if (isEdge(plain, start, start - 1)) {
      for (const end of wholeWords.endsFrom(plain, start)) {
        if (isEdge(plain, end, end) && !isCode(plain.slice(start, end)) && !isExcused([start, end]))
          found.push([start, end]);
      }
    }
  }
  return found;
}

/** Three or more letters that each stand alone, as in "w o r d" or "w.o.r.d". */
const SPELLED_OUT = /(?<![\p{L}\d@$'’])[a-z\d@$](?:[ ._*/-]{1,3}[a-z\d@$!](?![\p{L}\d])){2,}/giu;

function spellsRudeWord(run: string): boolean {
  const word = run.replace(/[ ._*/-]/g, '').toLowerCase();
  // The words "u r a" before it look like more of its letters.
  return [word, word.replace(/^(?:u?r?a|i|u)/, '')].some((each) => rudeWordsIn(each).length > 0);
}

const spansOf = (pattern: RegExp, text: string): Span[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => [index, index + found.length]);

function rudeSpans(text: string): Span[] {
  const { plain, places } = simplify(text);
  const inText = ([start, end]: Span): Span => [places[start] ?? 0, places[end] ?? text.length];
  const spelled = spansOf(SPELLED_OUT, plain);
  const excused = new Uint8Array(text.length);
  for (const span of [...spansOf(INNOCENT, text), ...spelled.map(inText)]) excused.fill(1, ...span);
  const found = [
    ...spelled.filter((span) => spellsRudeWord(plain.slice(...span))),
    ...rudeWordsIn(plain, (span) => excused.subarray(...inText(span)).includes(1)),
  ];
  return found.map(inText).sort(([one], [other]) => one - other);
}

/** Stars out rude English words, each as a whole. */
export function maskRudeWords(text: string): string {
  let masked = '';
  let reached = 0;
  for (const [start, end] of rudeSpans(text)) {
    if (end <= reached) continue;
    masked += text.slice(reached, start) + '*'.repeat(countCharacters(text.slice(Math.max(start, reached), end)));
    reached = end;
  }
  return masked + text.slice(reached);
}
