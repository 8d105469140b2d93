import { isColumnName, namesTopics } from './column-names.js';
import { hasMarker } from './markers.js';
import type { Row } from './rows.js';

/** What a title says and a topic hardly does. */
const TITLE_WORDS = /\b(?:topics|prompts|pants on fire)\b|^(?!(?:an?|the|your) ).*\bdeck\b/i;
/** Such as `Conversation_Starters`: how a program names a column. */
const IDENTIFIER = /^\p{L}+(?:_[\p{L}\d]+)+$/u;
const COMMENT = /^(?:#+|\/\/) /;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const MOST_TITLE_ROWS = 5;
const MOST_LABEL_WORDS = 3;

const filledCells = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const textOf = (row: Row | undefined): string => (row ? filledCells(row).join(' ') : '');
const mostOf = (rows: readonly Row[], test: (row: Row) => boolean): boolean =>
  rows.filter(test).length > rows.length * 0.8;

const hasGapAbove = (rows: readonly Row[], at: number): boolean =>
  (rows[at]?.line ?? 0) - (rows[at - 1]?.lastLine ?? Infinity) > 1;

export const isQuestion = (text: string): boolean => /[?？؟]$/.test(text.trim());
const isLabel = (text: string): boolean => text.split(' ').length <= MOST_LABEL_WORDS && !isQuestion(text);

/** A row above numbers that is itself no number names the columns, in whatever language. */
function headsNumbers(row: Row, below: readonly Row[]): boolean {
  const isNumber = (cell = ''): boolean => /^\s*\d[\d.,/: -]*$/.test(cell);
  return row.cells.some(
    (cell, column) => /\p{L}/u.test(cell) && !/\d/.test(cell) && mostOf(below, ({ cells }) => isNumber(cells[column])),
  );
}

/** So does a row of short labels above a column of questions. */
function headsQuestions(row: Row, below: readonly Row[]): boolean {
  const asks = (column: number): boolean => {
    const cells = below.flatMap(({ cells }) => cells[column]?.trim() || []);
    return cells.length > 0 && cells.every(isQuestion);
  };
  return filledCells(row).every(isLabel) && row.cells.some((cell, column) => cell.trim() !== '' && asks(column));
}

function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const isWide = (row: Row): boolean => filledCells(row).length > 1;
  const named = top.findIndex((row) => isWide(row) && row.cells.some(isColumnName));
  if (named >= 0) return named;
  const firstWide = top.findIndex(isWide);
  const candidate = top[firstWide];
  const below = rows.slice(firstWide + 1);
  if (candidate && (headsNumbers(candidate, below) || headsQuestions(candidate, below))) return firstWide;
  // A program's export may open with comments.
  const first = top.findIndex((row) => !COMMENT.test(textOf(row)));
  if (top[first]?.cells.some((cell) => IDENTIFIER.test(cell.trim()))) return first;
  if (top[0]?.cells.some(isColumnName)) return 0;
  // Further down, "Questions" may as well be a topic, unless what is above it is a title.
  const isUnderTitle = (at: number): boolean => hasGapAbove(rows, at) || at === 1;
  return top.findIndex((row, at) => row.cells.some(namesTopics) && isUnderTitle(at));
}

/** How many rows at the top are a title, going by their shape or else their words. */
function countTitleRows(rows: readonly Row[]): number {
  const shapes = [(row: Row) => hasMarker(textOf(row)), (row: Row) => filledCells(row).length > 1];
  for (const isBody of shapes) {
    const first = rows.findIndex(isBody);
    if (first > 0 && first <= MOST_TITLE_ROWS && rows.slice(first).every(isBody)) return first;
  }
  const gaps = rows.flatMap((_, at) => (hasGapAbove(rows, at) ? [at] : []));
  const aboveOnlyGap = gaps.length === 1 ? gaps[0] : undefined;
  if (TITLE_WORDS.test(textOf(rows[0]).slice(0, 200))) return aboveOnlyGap === 2 ? 2 : 1;
  if (rows[0] && rows.length > 3 && headsQuestions(rows[0], rows.slice(1))) return 1;
  return aboveOnlyGap === 1 && !hasMarker(textOf(rows[0])) && rows[0]?.cells.length === 1 ? 1 : 0;
}

/** "Harder ones:" opens a section, and "The worst thing I ever ate was:" is a topic to finish. */
function opensSection(rows: readonly Row[], at: number): boolean {
  const [text, next] = [textOf(rows[at]), textOf(rows[at + 1])];
  if (!text.endsWith(':') || !next) return false;
  if (hasMarker(next) && !hasMarker(text)) return true;
  const standsAboveGroup = (at === 0 || hasGapAbove(rows, at)) && !hasGapAbove(rows, at + 1);
  return isLabel(text) || (standsAboveGroup && !next.endsWith(':'));
}

/** In a document whose topics are bullets, the plain lines between a heading and its bullets introduce them. */
function findProse(rows: readonly Row[], headings: ReadonlySet<Row>): Row[] {
  const prose: Row[] = [];
  let pending: Row[] | null = [];
  for (const row of rows) {
    if (headings.has(row)) pending ??= [];
    else if (!hasMarker(textOf(row))) pending?.push(row);
    else {
      if (pending && pending.length <= MOST_TITLE_ROWS) prose.push(...pending);
      pending = null;
    }
  }
  const bullets = rows.filter((row) => !headings.has(row) && hasMarker(textOf(row))).length;
  return bullets > (rows.length - headings.size) / 2 ? prose : [];
}

export interface Sections {
  /** The row that names the columns. */
  readonly header: Row | null;
  /** That row, titles and section headings. */
  readonly headings: readonly Row[];
  readonly prose: readonly Row[];
  readonly body: readonly Row[];
}

export function splitHeadings(rows: readonly Row[]): Sections {
  const headerAt = findHeader(rows);
  const header = rows[headerAt] ?? null;
  const topRows = header ? headerAt + 1 : countTitleRows(rows);
  const headerText = header && textOf(header);
  // A list may use `#` as its bullet, or be all sentences to finish.
  const commentsAreHeadings = !mostOf(rows, (row) => COMMENT.test(textOf(row)));
  const colonsAreHeadings = !mostOf(rows, (row) => textOf(row).endsWith(':'));
  const isHeading = (row: Row, at: number): boolean => {
    const text = textOf(row);
    if (at < topRows || text === headerText || (colonsAreHeadings && opensSection(rows, at))) return true;
    return (commentsAreHeadings && COMMENT.test(text)) || (at === 0 && UNDERLINE.test(textOf(rows[1])));
  };
  const headings = new Set(rows.filter(isHeading));
  const prose = new Set(findProse(rows, headings));
  const body = rows.filter((row) => !headings.has(row) && !prose.has(row));
  return { header, headings: [...headings], prose: [...prose], body };
}
