import { malformed } from '@bluffhouse/contracts';
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { isColumnName } from './column-names.js';

/** A line of a list, or a record of a table, that is not blank. */
export interface Row {
  /** From 1. */
  readonly line: number;
  readonly lastLine: number;
  readonly cells: readonly string[];
}

const DELIMITERS = ['\t', ';', ','];
const SEPARATOR_HINT = /^"?sep=([^\n"])"?[\t;, ]*\n/i;
const CODE_FENCE = /^```\w* *$/gm;
const SAMPLE_CHARACTERS = 20_000;
const HEADER_WITHIN_LINES = 10;
/** A spreadsheet quotes a whole cell, and doubles the quotes inside it. */
const QUOTED_CELL = /(?<=^|[\t;,]) {0,9}("(?:[^"]|""){0,2000}") {0,9}(?=$|[\t;,])/gm;
const LIST_LINE = / *"((?:[^"]|""){0,2000})"[ \t]*(?:\n|$)|([^\n]*)\n?/y;

export const isFilled = (cell: string | undefined): cell is string => cell !== undefined && cell.trim() !== '';
const lineBreaksIn = (text: string): number => text.split('\n').length - 1;

/** People put a space after a comma or semicolon in a sentence, and programs do not between cells. */
function separatesCells(line: string, delimiter: string): boolean {
  if (delimiter === '\t') return /\S *\t/.test(line) || /^\t+\S.*\t/.test(line);
  const withoutThousands = line.replace(/(?<=\D\d{1,3}),(?=\d{3}(?!\d))/g, '');
  return new RegExp(`${delimiter}(?! )|^ *(?:\\d+|"")${delimiter}`).test(withoutThousands);
}

/** The delimiter that a header row or most lines use; null for a plain list, whose topics may hold commas. */
function sniffDelimiter(text: string): string | null {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  const header = (delimiter: string): boolean =>
    sample
      .split('\n', HEADER_WITHIN_LINES)
      .map((line) => line.replaceAll('"', '').split(delimiter))
      .some((cells) => cells.length > 1 && cells.some(isColumnName) && cells.every((cell) => cell.length < 30));
  const lines = sample.replace(QUOTED_CELL, '""').split('\n').filter(isFilled);
  const shareOf = (delimiter: string): number =>
    lines.filter((line) => separatesCells(line, delimiter)).length / lines.length;
  const [commonest = ','] = DELIMITERS.toSorted((one, other) => shareOf(other) - shareOf(one));
  // With spaces after its delimiters, a table still shows itself by even rows and a quoted cell.
  const evenAndQuoted = (delimiter: string): boolean =>
    new Set(lines.map((line) => line.split(delimiter).length)).size === 1 &&
    lines.some((line) => line.includes(`""${delimiter}`));
  // Columns of different lengths leave only the top rows whole.
  const evenAtTop = (delimiter: string): boolean => {
    const [first = 0, second] = lines.slice(0, 2).map((line) => line.split(delimiter).length);
    return first > 2 && first === second && lines.slice(0, 2).every((line) => separatesCells(line, delimiter));
  };
  const byShape = DELIMITERS.find(evenAndQuoted) ?? DELIMITERS.find(evenAtTop) ?? null;
  return DELIMITERS.find(header) ?? (shareOf(commonest) > 0.5 ? commonest : byShape);
}

/** A spreadsheet's single column is such a list too, with quotes round some of its lines. */
function listRows(text: string): Row[] {
  const rows: Row[] = [];
  const next = new RegExp(LIST_LINE);
  for (let line = 1; next.lastIndex < text.length; line++) {
    const [, quoted, plain = ''] = next.exec(text) ?? [];
    const cell = quoted?.replaceAll('""', '"') ?? plain;
    const lastLine = line + lineBreaksIn(cell);
    if (isFilled(cell)) rows.push({ line, lastLine, cells: [cell] });
    line = lastLine;
  }
  return rows;
}

function tableRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  const keep = (cells: string[]): null => {
    const lastLine = line + lineBreaksIn(cells.join(''));
    if (cells.some(isFilled)) rows.push({ line, lastLine, cells });
    line = lastLine + 1;
    return null;
  };
  // The parser knows a quoted cell only if no space comes between it and the delimiter.
  const tight = text.replace(QUOTED_CELL, '$1');
  try {
    parse(tight, { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw malformed('deck-unreadable', `A quotation mark on line ${line} is never closed. Close it or remove it.`);
  }
  return rows;
}

export function readRows(text: string, asLines: boolean): { rows: Row[]; delimiter: string | null } {
  const hinted = SEPARATOR_HINT.exec(text)?.[1];
  const body = text.replace(SEPARATOR_HINT, '\n').replace(CODE_FENCE, '');
  const delimiter = asLines ? null : (hinted ?? sniffDelimiter(body));
  return { rows: delimiter === null ? listRows(body) : tableRows(body, delimiter), delimiter };
}
