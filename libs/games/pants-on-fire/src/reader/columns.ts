import { sum } from '@bluffhouse/engine';
import { namesTopics } from './headings.js';
import { isFilled, type Row } from './rows.js';

const MOST_COLUMNS = 50;
const SAMPLE_ROWS = 200;
/** About a topic's worth, so that a column of long remarks does not outweigh the topics. */
const ENOUGH_LETTERS = 25;

export interface Entry {
  readonly line: number;
  readonly text: string;
}

/** The first column that is rich in different words, which numbers, dates, names and categories are not. */
function wordiestColumn(body: readonly Row[]): number {
  const sample = body.slice(0, SAMPLE_ROWS);
  const richness = Array.from({ length: MOST_COLUMNS }, (_, column) => {
    const different = new Set(sample.map(({ cells }) => cells[column] ?? ''));
    return sum([...different].map((cell) => Math.min(cell.replace(/\P{L}/gu, '').length, ENOUGH_LETTERS)));
  });
  const most = Math.max(...richness);
  return richness.findIndex((each) => each >= most * 0.6);
}

function commonestWidth(body: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of body) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].toSorted((one, other) => other[1] - one[1] || one[0] - other[0])[0]?.[0] ?? 1;
}

export interface Picked {
  readonly entries: readonly Entry[];
  /** From 0; null if no other column holds anything. */
  readonly column: number | null;
}

/** Takes the topics out of a table's rows. */
export function pickTopics(body: readonly Row[], header: Row | null, delimiter: string): Picked {
  const [only, second] = body;
  if (only && !second && !header) {
    return { entries: only.cells.filter(isFilled).map((text) => ({ line: only.line, text })), column: null };
  }
  const named = header?.cells.findIndex(namesTopics) ?? -1;
  const column = named >= 0 ? named : wordiestColumn(body);
  const width = header?.cells.length ?? commonestWidth(body);
  const topicOf = ({ cells }: Row): string => {
    // A row that is too wide, with a space after the cut, was typed with a comma in its topic and no quotes.
    let end = column + 1;
    while (end - column <= cells.length - width && cells[end]?.startsWith(' ')) end++;
    return cells.slice(column, end).join(delimiter);
  };
  const entries = body.map((row) => ({ line: row.line, text: topicOf(row) }));
  const hasOthers = body.some(({ cells }, at) => cells.some((cell) => !entries[at]?.text.includes(cell.trim())));
  return { entries, column: hasOthers ? column : null };
}
