import { malformed, quote, typedText, type Refusal } from '@bluffhouse/contracts';
import { MAX_DECK_TOPICS, MAX_TOPIC_CHARACTERS, topicsNeeded } from '../limits.js';
import { normalised, partitionRepeats } from '../topics/deck.js';
import { pickTopics, type Entry } from './columns.js';
import { decode } from './decode.js';
import { splitHeadings } from './headings.js';
import { stripMarkers } from './markers.js';
import { isFilled, readRows } from './rows.js';

export interface DeckNote {
  readonly reason: 'heading' | 'other-columns' | 'no-topic' | 'duplicate' | 'encoding';
  /** For the host to read. */
  readonly detail: string;
}

export interface DeckPreview {
  /** Ready to be sent as the option `deck`. */
  readonly topics: readonly string[];
  readonly notes: readonly DeckNote[];
}

/** Room for blank rows and repeats; anything longer is refused before it is parsed. */
const MAX_LINES = MAX_DECK_TOPICS * 4;
const MAX_CHARACTERS = MAX_DECK_TOPICS * MAX_TOPIC_CHARACTERS * 1.5;
const MAX_LINE_LENGTH = 20_000;
const EXAMPLES_PER_NOTE = 3;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

const topicSchema = typedText(MAX_TOPIC_CHARACTERS);
const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const tidy = (text: string): string => normalised(text).replace(/\s+/g, ' ').trim();

const tooLarge = (has: string): Refusal =>
  malformed('deck-too-large', `That deck has ${has}. A deck holds at most ${counted(MAX_DECK_TOPICS, 'topic')}.`);

const tooLong = ({ line, text }: Entry): Refusal =>
  malformed(
    'topic-too-long',
    `The topic on line ${line}, ${quote(text)}, is over ${MAX_TOPIC_CHARACTERS} characters. Shorten it, and give each topic a line of its own.`,
  );

/** A spreadsheet may save a million empty rows below the last real one. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ' \n\t,;'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function requireReadableSize(text: string): void {
  if (text.length > MAX_CHARACTERS) throw tooLarge(`more than ${counted(MAX_CHARACTERS, 'character')}`);
  const lines = text.split('\n', MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw tooLarge(`more than ${counted(MAX_LINES, 'line')}`);
  const endless = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (endless >= 0) throw tooLong({ line: endless + 1, text: lines[endless] ?? '' });
}

function requireEnough(size: number): void {
  if (size >= topicsNeeded(1)) return;
  const detail = `That deck is too small: it has ${counted(size, 'topic')}, and each round needs ${topicsNeeded(1)}.`;
  throw malformed('deck-too-small', `${detail} Put one topic on each line.`);
}

function checkedTopic(entry: Entry): string {
  const checked = topicSchema.safeParse(entry.text);
  if (checked.success) return checked.data;
  if (entry.text.length > MAX_TOPIC_CHARACTERS) throw tooLong(entry);
  throw malformed('deck-unreadable', `Line ${entry.line} holds nothing that can be shown. Remove it.`);
}

function leftOut(reason: DeckNote['reason'], noun: string, entries: readonly Entry[]): DeckNote[] {
  if (entries.length === 0) return [];
  const examples = entries
    .slice(0, EXAMPLES_PER_NOTE)
    .map(({ line, text }) => `line ${line}${text && ` ${quote(text)}`}`);
  const more = entries.length > EXAMPLES_PER_NOTE ? ', and more' : '';
  return [{ reason, detail: `Left out ${counted(entries.length, noun)}: ${examples.join(', ')}${more}.` }];
}

/** Reads a host's topics from a text or CSV file, however it was saved. */
export function readDeck(bytes: Uint8Array): DeckPreview {
  const { text: whole, encoding } = decode(bytes);
  const text = withoutEmptyTail(whole);
  requireReadableSize(text);
  const { rows, delimiter } = readRows(text);
  const { header, headings, body } = splitHeadings(rows);
  const picked = pickTopics(body, header, delimiter ?? '');
  const bare = stripMarkers(picked.entries.map((entry) => tidy(entry.text)));
  const entries = picked.entries.map(({ line }, at) => ({ line, text: bare[at] ?? '' }));
  const saysSomething = (entry: Entry): boolean => SAYS_SOMETHING.test(entry.text);
  const { firsts, repeats } = partitionRepeats(entries.filter(saysSomething), (entry) => entry.text);
  if (firsts.length > MAX_DECK_TOPICS) throw tooLarge(counted(firsts.length, 'topic'));
  const topics = firsts.map(checkedTopic);
  requireEnough(topics.length);

  const titles = headings.map(({ line, cells }) => ({ line, text: tidy(cells.filter(isFilled).join(', ')) }));
  const notes = [
    ...leftOut('heading', 'heading', titles),
    ...leftOut(
      'no-topic',
      'empty item',
      entries.filter((entry) => !saysSomething(entry)),
    ),
    ...leftOut('duplicate', 'repeat', repeats),
  ];
  if (picked.column !== null) {
    notes.push({ reason: 'other-columns', detail: `Took column ${picked.column + 1}, and left out the others.` });
  }
  if (encoding === 'windows-1252') {
    notes.push({
      reason: 'encoding',
      detail: 'Read as Western European text. If letters look wrong, save it as UTF-8.',
    });
  }
  return { topics, notes };
}
