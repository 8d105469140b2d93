import { malformed, quote, typedText, type Refusal } from '@bluffhouse/contracts';
import { MAX_DECK_TOPICS, MAX_TOPIC_CHARACTERS, topicsNeeded } from '../limits.js';
import { normalised, partitionRepeats } from '../topics/deck.js';
import type { DeckChoices } from './choices.js';
import { pickTopics, type Entry } from './columns.js';
import { decode } from './decode.js';
import { splitHeadings } from './headings.js';
import { isReference, stripMarkers, withoutMarkdown } from './markers.js';
import { counted, linesToPutBack, notesOn, type DeckPreview, type LeftOut } from './preview.js';
import { isFilled, readRows, type Row } from './rows.js';

/** Room for blank rows and repeats; anything longer is refused before it is parsed. */
const MAX_LINES = MAX_DECK_TOPICS * 4;
const MAX_CHARACTERS = MAX_DECK_TOPICS * MAX_TOPIC_CHARACTERS * 1.5;
const MAX_LINE_LENGTH = 20_000;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

const topicSchema = typedText(MAX_TOPIC_CHARACTERS);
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

function requireEnough(size: number, long: Entry | undefined): void {
  if (size >= topicsNeeded(1)) return;
  if (long) throw tooLong(long);
  const detail = `That deck is too small: it has ${counted(size, 'topic')}, and each round needs ${topicsNeeded(1)}.`;
  throw malformed('deck-too-small', `${detail} Put one topic on each line.`);
}

function checkedTopic(entry: Entry): string {
  const checked = topicSchema.safeParse(entry.text);
  if (checked.success) return checked.data;
  throw malformed('deck-unreadable', `Line ${entry.line} holds nothing that can be shown. Remove it.`);
}

function faultOf(text: string): LeftOut['reason'] | null {
  if (!SAYS_SOMETHING.test(text)) return 'no-topic';
  if (isReference(text)) return 'link';
  const words = withoutMarkdown(text);
  return words.length > MAX_TOPIC_CHARACTERS && !topicSchema.safeParse(words).success ? 'too-long' : null;
}

/** Reads a host's topics from a text or CSV file, however it was saved. */
export function readDeck(bytes: Uint8Array, choices: DeckChoices = {}): DeckPreview {
  const { text: whole, encoding } = decode(bytes, choices.encoding);
  const text = withoutEmptyTail(whole);
  requireReadableSize(text);
  const chosen = choices.column === 'lines' ? undefined : choices.column;
  const { rows, delimiter } = readRows(text, choices.column === 'lines');
  const { header, headings, prose, body } = splitHeadings(rows);
  const { entries, column, columns } = pickTopics(body, header, delimiter ?? '', chosen);

  const bare = stripMarkers(entries.map((entry) => tidy(entry.text)));
  const judged = entries.map(({ line }, at) => ({ line, text: bare[at] ?? '', reason: faultOf(bare[at] ?? '') }));
  const usable = judged.flatMap(({ line, text, reason }) => (reason ? [] : [{ line, text: withoutMarkdown(text) }]));
  const { firsts, repeats } = partitionRepeats(usable, (entry) => entry.text);
  if (firsts.length > MAX_DECK_TOPICS) throw tooLarge(counted(firsts.length, 'topic'));
  const topics = firsts.map(checkedTopic);
  const long = judged.find(({ reason }) => reason === 'too-long');
  if (!choices.partial) requireEnough(topics.length, long);

  const wholeRow = ({ line, cells }: Row): Entry => ({ line, text: tidy(cells.filter(isFilled).join(', ')) });
  const leftOut: LeftOut[] = [
    ...headings.map((row) => ({ ...wholeRow(row), reason: 'heading' as const })),
    ...prose.map((row) => ({ ...wholeRow(row), reason: 'prose' as const })),
    ...judged.flatMap(({ reason, ...entry }) => (reason ? [{ ...entry, reason }] : [])),
    ...repeats.map((entry) => ({ ...entry, reason: 'duplicate' as const })),
  ];
  const notes = notesOn(leftOut, column, encoding);
  return { topics, notes, leftOut: linesToPutBack(leftOut), column, columns, encoding };
}
