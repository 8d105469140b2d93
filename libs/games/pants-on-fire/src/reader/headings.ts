import { hasMarker } from './markers.js';
import type { Row } from './rows.js';

const TOPIC_WORDS = 'topics?|prompts?|questions?|them(?:es?|a|en)|thèmes?|sujets?|temas?|fragen?|onderwerp(?:en)?';
const TOPIC_COLUMN = new RegExp(
  `^(?:(?:story|our|my|the) )?(?:${TOPIC_WORDS})(?:[ _-]?(?:text|name|title|list))?:?$`,
  'i',
);
const OTHER_COLUMN = /^(?:#|id|nr|no\.?|number|category|text|title|name|subject|card|notes?|author|tags?)$/i;
/** What a title says and a topic hardly does. */
const TITLE_WORDS = /\b(?:topics|prompts|pants on fire)\b|^(?!(?:an?|the|your) ).*\bdeck\b|:$/i;
const COMMENT = /^(?:#+|\/\/) /;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const MOST_TITLE_ROWS = 5;

const filledCells = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const textOf = (row: Row | undefined): string => (row ? filledCells(row).join(' ') : '');
const mostOf = (rows: readonly Row[], test: (row: Row) => boolean): boolean =>
  rows.filter(test).length > rows.length * 0.8;

export const namesTopics = (cell: string): boolean => TOPIC_COLUMN.test(cell.trim());
export const isColumnName = (cell: string): boolean => namesTopics(cell) || OTHER_COLUMN.test(cell.trim());

/** A row above numbers that is itself no number names the columns, in whatever language. */
function headsNumbers(row: Row, below: readonly Row[]): boolean {
  const isNumber = (cell = ''): boolean => /^\s*\d[\d.,/: -]*$/.test(cell);
  return row.cells.some(
    (cell, column) => /\p{L}/u.test(cell) && !/\d/.test(cell) && mostOf(below, ({ cells }) => isNumber(cells[column])),
  );
}

function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const isWide = (row: Row): boolean => filledCells(row).length > 1;
  const named = top.findIndex((row) => isWide(row) && row.cells.some(isColumnName));
  if (named >= 0) return named;
  const firstWide = top.findIndex(isWide);
  const candidate = top[firstWide];
  if (candidate && headsNumbers(candidate, rows.slice(firstWide + 1))) return firstWide;
  return top.findIndex((row, at) => row.cells.some(at === 0 ? isColumnName : namesTopics));
}

/** How many rows at the top are a title, going by their shape or else their words. */
function countTitleRows(rows: readonly Row[]): number {
  const shapes = [(row: Row) => hasMarker(textOf(row)), (row: Row) => filledCells(row).length > 1];
  for (const isBody of shapes) {
    const first = rows.findIndex(isBody);
    if (first > 0 && first <= MOST_TITLE_ROWS && rows.slice(first).every(isBody)) return first;
  }
  const gaps = rows.flatMap(({ line }, at) => (line - (rows[at - 1]?.lastLine ?? line) > 1 ? [at] : []));
  const aboveOnlyGap = gaps.length === 1 ? gaps[0] : undefined;
  if (TITLE_WORDS.test(textOf(rows[0]).slice(0, 200))) return aboveOnlyGap === 2 ? 2 : 1;
  return aboveOnlyGap === 1 && !hasMarker(textOf(rows[0])) && rows[0]?.cells.length === 1 ? 1 : 0;
}

export interface Sections {
  /** The row that names the columns. */
  readonly header: Row | null;
  /** That row, titles and section headings. */
  readonly headings: readonly Row[];
  readonly body: readonly Row[];
}

export function splitHeadings(rows: readonly Row[]): Sections {
  const headerAt = findHeader(rows);
  const header = rows[headerAt] ?? null;
  const topRows = header ? headerAt + 1 : countTitleRows(rows);
  const headerText = header && textOf(header);
  // A list may use `#` as its bullet.
  const commentsAreHeadings = !mostOf(rows, (row) => COMMENT.test(textOf(row)));
  const isHeading = (row: Row, at: number): boolean => {
    const text = textOf(row);
    if (at < topRows || text === headerText || text.endsWith(':')) return true;
    return (commentsAreHeadings && COMMENT.test(text)) || (at === 0 && UNDERLINE.test(textOf(rows[1])));
  };
  const headings = new Set(rows.filter(isHeading));
  return { header, headings: [...headings], body: rows.filter((row) => !headings.has(row)) };
}
