import type { Contents } from '@bluffhouse/server';

const { stderr } = process;
/** A terminal gets one line that is written over, and a log file a new one now and then. */
const EVERY_MS = stderr.isTTY ? 100 : 5000;
const CLEAR_LINE = '\r\x1b[K';

let shownAt: number | undefined;

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (part: number): string => `${Math.floor(part * 100)}%`;

export const inWords = ({ games, events, rows }: Contents): string =>
  `${plural(games, 'game')}, ${plural(events, 'event')} and ${plural(rows, 'row')}`;

/** Call it as often as you like. Progress goes to standard error, which leaves the output to the results. */
export function showProgress(describe: () => string): void {
  const now = performance.now();
  shownAt ??= now;
  if (now - shownAt < EVERY_MS) return;
  shownAt = now;
  stderr.write(stderr.isTTY ? `${CLEAR_LINE}${describe()}` : `${describe()}\n`);
}

export function endProgress(): void {
  if (stderr.isTTY && shownAt !== undefined) stderr.write(CLEAR_LINE);
}

export function report(result: string): void {
  endProgress();
  console.log(result);
}
