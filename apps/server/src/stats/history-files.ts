import { findGame } from '@bluffhouse/catalog';
import type { History, HistoryEntry } from '@bluffhouse/contracts';

export type Cell = string | number | boolean | null;

/** Without it, Excel reads the file in the system's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF';
/** Text that a spreadsheet would run as a formula, also in its full-width forms, or turn into a number or a date. */
const NOT_LEFT_AS_TEXT = /^[\t\r]|^\s*[=+\-@＝＋－＠]|^\P{L}*\d\P{L}*$|^\d+e[+-]?\d+$|^(true|false)$/iu;
/** Where the separator is a semicolon, a spreadsheet may start a cell at one, even inside quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Marks what people typed as text, with the apostrophe that spreadsheets use for that. */
export const asText = (typed: string): string =>
  (NOT_LEFT_AS_TEXT.test(typed) ? `'${typed}` : typed).replace(FORMULA_AFTER_SEMICOLON, ";'");

const cellOf = (cell: Cell): string =>
  typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '');
export const lineOf = (cells: readonly Cell[]): string => `${cells.map(cellOf).join(',')}\r\n`;

/** Swedish writes a time as 2026-03-01 21:30:00, which spreadsheets read as one in any language. */
const clockIn = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'medium', timeZone });

const variationNames = ({ game, variations }: HistoryEntry): string[] =>
  variations.map((id) => findGame(game).stats?.variations.find((each) => each.id === id)?.title ?? id);

/** Programs rely on these names and places, so a new column goes last. */
const columnsFor = (timeZone: string, clock = clockIn(timeZone)): Record<string, (entry: HistoryEntry) => Cell> => ({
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
  ended_local: (entry) => clock.format(new Date(entry.endedAt)),
  time_zone: () => asText(timeZone),
  game_name: (entry) => findGame(entry.game).title,
  variation_names: (entry) => variationNames(entry).join(', '),
});

export interface HistoryFile {
  readonly type: string;
  write(first: History, pages: AsyncIterable<History>, timeZone: string): AsyncIterable<string>;
}

export const HISTORY_FILES: Readonly<Record<'csv' | 'json', HistoryFile>> = {
  csv: {
    type: 'text/csv; charset=utf-8',
    async *write(_, pages, timeZone) {
      const named = columnsFor(timeZone);
      yield `${BYTE_ORDER_MARK}${Object.keys(named).join(',')}\r\n`;
      const columns = Object.values(named);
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
