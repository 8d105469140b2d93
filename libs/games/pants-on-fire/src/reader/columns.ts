import { sum } from '@bluffhouse/engine';
import { MOST_COLUMNS, type ColumnChoice } from './choices.js';
import { namesWhoOrWhen, topicColumns } from './column-names.js';
import { isQuestion } from './headings.js';
import { isFilled, type Row } from './rows.js';

const SAMPLE_ROWS = 200;
/** About a topic's worth, so that a column of long remarks does not outweigh the topics. */
const ENOUGH_LETTERS = 25;
const ADDRESS = /^\s*(?:https?:\/\/\S+|[^\s@]+@[^\s@]+)\s*$/;
const SHOWN_CHARACTERS = 40;

export interface Entry {
  readonly line: number;
  readonly text: string;
}

export interface DeckColumn {
  /** From 1. */
  readonly number: number;
  /** Its heading, or else its first cell. */
  readonly label: string;
}

const cellsOf = (body: readonly Row[], column: number): string[] =>
  body.map(({ cells }) => cells[column]).filter(isFilled);

/** The first column that is rich in different words, which numbers, dates, addresses and categories are not. */
function wordiestOf(columns: readonly number[], sample: readonly Row[]): number {
  const lettersIn = (cell: string): number => (ADDRESS.test(cell) ? 0 : cell.replace(/\P{L}/gu, '').length);
  const richness = columns.map((column) =>
    sum([...new Set(cellsOf(sample, column))].map((cell) => Math.min(lettersIn(cell), ENOUGH_LETTERS))),
  );
  const most = Math.max(...richness);
  return columns[richness.findIndex((each) => each >= most * 0.6)] ?? 0;
}

function guessColumn(filled: readonly number[], body: readonly Row[], header: Row | null): number | 'all' {
  const sample = body.slice(0, SAMPLE_ROWS);
  const named = topicColumns(header?.cells ?? []).filter((column) => filled.includes(column));
  if (named.length > 0) return wordiestOf(named, sample);
  const isColumnPerTheme = filled.length > 1 && filled.every((column) => cellsOf(sample, column).every(isQuestion));
  if (header && isColumnPerTheme) return 'all';
  return wordiestOf(
    filled.filter((column) => !namesWhoOrWhen(header?.cells[column] ?? '')),
    sample,
  );
}

function commonestWidth(body: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of body) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].toSorted((one, other) => other[1] - one[1] || one[0] - other[0])[0]?.[0] ?? 1;
}

function entriesOf(column: number, body: readonly Row[], header: Row | null, delimiter: string): Entry[] {
  const width = header?.cells.length ?? commonestWidth(body);
  return body.map(({ line, cells }) => {
    // A row that is too wide, with a space after the cut, was typed with a comma in its topic and no quotes.
    let end = column + 1;
    while (end - column <= cells.length - width && cells[end]?.startsWith(' ')) end++;
    return { line, text: cells.slice(column, end).join(delimiter) };
  });
}

export interface Picked {
  readonly entries: readonly Entry[];
  /** From 1; null if there was nothing to choose between. */
  readonly column: number | 'all' | null;
  /** Those that hold anything. */
  readonly columns: readonly DeckColumn[];
}

/** Takes the topics out of a table's rows. */
export function pickTopics(
  body: readonly Row[],
  header: Row | null,
  delimiter: string,
  chosen: Exclude<ColumnChoice, 'lines'> | undefined,
): Picked {
  const everyCell = (): Entry[] =>
    body.flatMap(({ line, cells }) => cells.filter(isFilled).map((text) => ({ line, text })));
  if (body.length === 1 && !header) return { entries: everyCell(), column: null, columns: [] };

  const filled = Array.from({ length: MOST_COLUMNS }, (_, column) => column).filter((column) =>
    body.some(({ cells }) => isFilled(cells[column])),
  );
  const columns = filled.map((column) => {
    const label = cellsOf(header ? [header, ...body] : body, column)[0] ?? '';
    return { number: column + 1, label: [...label.trim()].slice(0, SHOWN_CHARACTERS).join('') };
  });
  const column = typeof chosen === 'number' ? chosen - 1 : (chosen ?? guessColumn(filled, body, header));
  if (column === 'all') return { entries: everyCell(), column, columns };
  const entries = entriesOf(column, body, header, delimiter);
  const hasOthers = body.some(({ cells }, at) => cells.some((cell) => !entries[at]?.text.includes(cell.trim())));
  return hasOthers ? { entries, column: column + 1, columns } : { entries, column: null, columns: [] };
}
