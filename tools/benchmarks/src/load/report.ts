export interface Target {
  readonly name: string;
  readonly value: number;
  readonly target: string;
  readonly met: boolean;
}

export const figure = (number: number): string => number.toLocaleString('en', { maximumSignificantDigits: 3 });

export function printTable(heading: readonly string[], rows: readonly (string | number)[][]): void {
  const all = [heading, ...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)))];
  const widths = heading.map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  console.log(`\n${all.map((row) => row.map(pad).join('  ')).join('\n')}`);
}

export const atLeast = (name: string, value: number, bound: number): Target => ({
  name,
  value,
  target: `≥ ${figure(bound)}`,
  met: value >= bound,
});
export const under = (name: string, value: number, bound: number): Target => ({
  name,
  value,
  target: `< ${figure(bound)}`,
  met: value < bound,
});
