export const figure = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });

export function printTable(heading, rows) {
  const all = [heading, ...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)))];
  const widths = heading.map((_, column) => Math.max(...all.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]));
  console.log(`\n${all.map((row) => row.map(pad).join('  ')).join('\n')}`);
}

export const atLeast = (name, value, bound) => ({ name, value, target: `≥ ${figure(bound)}`, met: value >= bound });
export const under = (name, value, bound) => ({ name, value, target: `< ${figure(bound)}`, met: value < bound });
