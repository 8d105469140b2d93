// How often the bots of Liar's Dice win, and how long they think.
import { cpus } from 'node:os';
import type { OptionsInput } from '@bluffhouse/liars-dice';
import { percentile } from '@bluffhouse/test-support';
import { bot, type Match, type Player, playGame, winRate } from './match.js';
import { STYLES } from './styles.js';

const TARGET = 0.65;
const GAMES = 2000;
const GAMES_PER_ROW = 500;
const TIMED_GAMES = 20;

const COUNTING = { wildOnes: true, straightsWild: true, doubles: true };
const VARIATIONS: Record<string, OptionsInput> = {
  wildOnes: { wildOnes: true },
  straightsWild: { straightsWild: true },
  doubles: { doubles: true },
  snyd: { snyd: true },
  'maxStake 10': { maxStake: 10 },
  penalty: { penalty: 'Sing a verse' },
  'all of these': { ...COUNTING, snyd: true, maxStake: 10, penalty: 'Sing a verse' },
  'roundLimit 3': { roundLimit: 3 },
};

const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
const row = (label: string, ...cells: string[]): void =>
  console.log(`  ${label.padEnd(34)}${cells.map((cell) => cell.padStart(9)).join('')}`);

function moveTimes(level: string, seats: number, options: OptionsInput, seed: string): string[] {
  const times: number[] = [];
  const timed: Player = (view, random) => {
    const start = performance.now();
    const move = bot(level)(view, random);
    times.push(performance.now() - start);
    return move;
  };
  for (let game = 0; game < TIMED_GAMES; game++) playGame(Array<Player>(seats).fill(timed), options, `${seed} ${game}`);
  return [0.5, 0.99].map((share) => percentile(times, share).toFixed(2));
}

/** The same seed gives the same games. */
export function main([seed = 'report']: string[]): number {
  const rate = (label: string, match: Partial<Match>): number =>
    winRate({ player: bot('sharp'), rival: bot('casual'), games: GAMES_PER_ROW, seed: `${seed} ${label}`, ...match });

  const headline = rate('base', { games: GAMES });
  console.log(`sharp beats casual in ${percent(headline)} of ${GAMES} two-player games (target ${percent(TARGET)}).`);

  console.log(`\nsharp's outright wins against casual, ${GAMES_PER_ROW} games each:`);
  for (const [label, options] of Object.entries(VARIATIONS)) row(label, percent(rate(label, { options })));
  row('four seats, three of them casual', percent(rate('four', { seats: 4 })));

  console.log(`\nWins against a scripted player, ${GAMES_PER_ROW} games each:`);
  row('who', 'sharp', 'casual');
  for (const [label, rival] of Object.entries(STYLES)) {
    row(label, ...['sharp', 'casual'].map((level) => percent(rate(label, { player: bot(level), rival }))));
  }

  console.log(`\nMilliseconds a move, on ${cpus()[0]?.model ?? 'this machine'} with Node ${process.versions.node}:`);
  row('', 'median', 'p99');
  for (const level of ['casual', 'sharp']) {
    row(`${level}, 2 seats`, ...moveTimes(level, 2, {}, seed));
    row(`${level}, 8 seats, wilds and doubles`, ...moveTimes(level, 8, COUNTING, seed));
  }
  return headline >= TARGET ? 0 : 1;
}
