import { quote } from '@bluffhouse/contracts';
import type { DeckColumn, Entry } from './columns.js';
import { ENCODINGS, type Encoding } from './encodings.js';
import { stripMarkers } from './markers.js';

const LEFT_OUT_NOUNS = {
  heading: 'heading',
  prose: 'introductory line',
  link: 'link',
  'too-long': 'overlong topic',
  'no-topic': 'empty item',
  duplicate: 'repeat',
} as const;
const EXAMPLES_PER_NOTE = 3;
const MOST_TO_PUT_BACK = 200;

export interface LeftOut extends Entry {
  readonly reason: keyof typeof LEFT_OUT_NOUNS;
}

export interface DeckNote {
  readonly reason: LeftOut['reason'] | 'other-columns' | 'encoding';
  /** For the host to read. */
  readonly detail: string;
}

export interface DeckPreview {
  /** Ready to be sent as the option `deck`. */
  readonly topics: readonly string[];
  readonly notes: readonly DeckNote[];
  /** The first lines that the host may want after all, so neither repeats nor empty ones. */
  readonly leftOut: readonly LeftOut[];
  /** Which of `columns` was taken; null if there was nothing to choose between. */
  readonly column: number | 'all' | null;
  readonly columns: readonly DeckColumn[];
  /** Null where there was no doubt. */
  readonly encoding: Encoding | null;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function noteOn(reason: LeftOut['reason'], entries: readonly Entry[]): DeckNote[] {
  if (entries.length === 0) return [];
  const examples = entries
    .slice(0, EXAMPLES_PER_NOTE)
    .map(({ line, text }) => `line ${line}${text && ` ${quote(text)}`}`);
  const more = entries.length > EXAMPLES_PER_NOTE ? ', and more' : '';
  const what = counted(entries.length, LEFT_OUT_NOUNS[reason]);
  return [{ reason, detail: `Left out ${what}: ${examples.join(', ')}${more}.` }];
}

export function notesOn(
  leftOut: readonly LeftOut[],
  column: DeckPreview['column'],
  encoding: Encoding | null,
): DeckNote[] {
  const notes = (Object.keys(LEFT_OUT_NOUNS) as LeftOut['reason'][]).flatMap((reason) =>
    noteOn(
      reason,
      leftOut.filter((each) => each.reason === reason),
    ),
  );
  if (typeof column === 'number') {
    notes.push({ reason: 'other-columns', detail: `Took column ${column}, and left out the others.` });
  }
  if (encoding && !encoding.startsWith('utf')) {
    const detail = `Read as ${ENCODINGS[encoding]} text. If letters look wrong, choose another encoding or save it as UTF-8.`;
    notes.push({ reason: 'encoding', detail });
  }
  return notes;
}

export const linesToPutBack = (leftOut: readonly LeftOut[]): LeftOut[] =>
  leftOut
    .filter(({ reason }) => reason !== 'duplicate' && reason !== 'no-topic')
    .toSorted((one, other) => one.line - other.line)
    .slice(0, MOST_TO_PUT_BACK)
    .map((each) => ({ ...each, text: stripMarkers([each.text])[0]?.replace(/^#+ /, '') || each.text }));
