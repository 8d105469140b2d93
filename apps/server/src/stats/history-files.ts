import type { History, HistoryEntry } from '@bluffhouse/contracts';

type Cell = string | number | boolean | null;

/** Without it, Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Text that a spreadsheet would run as a formula, also in its full-width forms, or turn into a number or a date. */
const NOT_LEFT_AS_TEXT = /^[\t\r]|^\s*[=+\-@＝＋－＠]|^\P{L}*\d\P{L}*$|^\d+e[+-]?\d+$|^(true|false)$/iu;
/** Where the separator is a semicolon, a spreadsheet may start a cell at one, even inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Marks what people typed as text, with the apostrophe that spreadsheets use for that. */
export const asText = (typed: string): string =>
  (NOT_LEFT_AS_TEXT.test(typed) ? `'${typed}` : typed).replace(FORMULA_AFTER_SEMICOLON, ";'");

const cellOf = (cell: Cell): string =>
  typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '');
const lineOf = (cells: readonly Cell[]): string => `${cells.map(cellOf).join(',')}\r\n`;

const COLUMNS: Readonly<Record<string, (entry: HistoryEntry) => Cell>> = {
  ended_at: (entry) => entry.endedAt,
  game: (entry) => entry.game,
  result: (entry) => entry.result,
  rank: (entry) => entry.seats[entry.seat]?.rank ?? null,
  players: (entry) => entry.seats.length,
  opponents: ({ seats, seat }) =>
    asText(seats.flatMap(({ name }, index) => (index === seat ? [] : [name])).join(' / ')),
  rated: (entry) => entry.rated,
  rating_change: (entry) => entry.ratingChange,
  rounds: (entry) => entry.rounds,
  seconds: (entry) => entry.seconds,
  variations: (entry) => entry.variations.join(' '),
  visibility: (entry) => entry.visibility,
  game_id: (entry) => entry.gameId,
};

export interface HistoryFile {
  readonly type: string;
  write(first: History, pages: AsyncIterable<History>): AsyncIterable<string>;
}

export const HISTORY_FILES: Readonly<Record<'csv' | 'json', HistoryFile>> = {
  csv: {
    type: 'text/csv; charset=utf-8',
    async *write(_, pages) {
      yield `${BYTE_ORDER_MARK}${Object.keys(COLUMNS).join(',')}\r\n`;
      const columns = Object.values(COLUMNS);
      for await (const { games } of pages) yield games.map((entry) => lineOf(columns.map((of) => of(entry)))).join('');
    },
  },
  json: {
    type: 'application/json; charset=utf-8',
    async *write({ catchingUp }, pages) {
      yield `{"format":1,"catchingUp":${catchingUp},"games":[`;
      let written = 0;
      for await (const { games } of pages) {
        yield games.map((entry) => `${written++ ? ',' : ''}\n${JSON.stringify(entry)}`).join('');
      }
      yield '\n]}\n';
    },
  },
};
