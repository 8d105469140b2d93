import { readFileSync } from 'node:fs';
import { QUEUES } from './queues.js';
import { RATES } from './rates.js';

const lines = readFileSync('docs/limits.md', 'utf8').split('\n');

it.each(Object.entries(RATES))('docs/limits.md states the rate `%s`', (name, { perPlayer, perNetwork, seconds }) => {
  const counts = Object.entries({ player: perPlayer, network: perNetwork })
    .filter(([, count]) => count)
    .map(([whom, count]) => `${count.toLocaleString('en')} a ${whom}`);
  const window = seconds < 60 ? `${seconds} s` : `${seconds / 60} min`;
  expect(lines.find((line) => line.startsWith(`| \`${name}\``))).toContain(`| ${counts.join(' and ')} in ${window} `);
});

it.each(Object.entries(QUEUES))('docs/limits.md states the queue `%s`', (name, { perPlayer, perNetwork, inAll }) => {
  const cells = lines.findLast((line) => line.startsWith(`| \`${name}\``)).split('|');
  expect(cells.slice(2, 5).map(Number)).toEqual([perPlayer, perNetwork, inAll]);
});
