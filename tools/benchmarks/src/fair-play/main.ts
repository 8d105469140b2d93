// How soon the test for shared hands flags cheats, and how seldom it flags honest players.
import { parseArgs } from 'node:util';
import { digestOf, FLAG_ONE_IN, FLAG_STRENGTH, oneIn } from '@bluffhouse/engine';
import type { OptionsInput } from '@bluffhouse/liars-dice';
import { percentile } from '@bluffhouse/test-support';
import { BELIEVERS, cheat, HONEST, type Sitter } from './players.js';
import { CHEATING_PAIR, playSeries } from './series.js';

const USAGE = 'Usage: npm run bench:fair-play -- [--cheats 100] [--honest 2000] [--games 30] [--seed WORD]';
const RULES: Record<string, OptionsInput> = { 'Base rules': {}, 'Wild ones': { wildOnes: true } };
const TARGETS = [
  { label: 'always look', lookRate: 1, games: 8 },
  { label: 'look half the time', lookRate: 0.5, games: 25 },
];
const TARGET_SHARE = 0.95;
/** One in this many of the honest players' tables has two cheats at it. */
const TABLES_PER_CHEATS = 3;
/** The flag's own level is too rare to measure, so the same bound is also checked where honest pairs do reach. */
const LEVELS = [10, 100, 1000, FLAG_ONE_IN];

interface Run {
  readonly options: OptionsInput;
  readonly seed: string;
}

const numeral = (amount: number): string => amount.toLocaleString('en');

function report(line: string, isMet: boolean): boolean {
  console.log(`  ${line}${isMet ? '' : '  MISSED'}`);
  return isMet;
}

const drawn = (from: readonly Sitter[], count: number, seed: string): Sitter[] =>
  Array.from({ length: count }, (_, seat) => Number.parseInt(digestOf(`${seed} ${seat}`).slice(0, 8), 16)).flatMap(
    (lot) => from[lot % from.length] ?? [],
  );

function gamesUntilFlag(lookRate: number, most: number, { options, seed }: Run): number {
  const sitters = [cheat(lookRate), cheat(lookRate), ...drawn(HONEST, 2, seed)];
  for (const tallies of playSeries(sitters, options, most, seed)) {
    const tally = tallies.get(CHEATING_PAIR);
    if (tally && tally.peak >= FLAG_STRENGTH) return tally.games;
  }
  return Infinity;
}

function checkCheats(pairs: number, run: Run): boolean[] {
  return TARGETS.map(({ label, lookRate, games }) => {
    const needed = Array.from({ length: pairs }, (_, pair) =>
      gamesUntilFlag(lookRate, 2 * games, { ...run, seed: `${run.seed} ${label} ${pair}` }),
    );
    const caught = needed.filter((each) => each <= games).length;
    const spread = `median ${percentile(needed, 0.5)}, 95th percentile ${percentile(needed, 0.95)}`;
    const line = `Pairs that ${label}: ${caught} of ${pairs} flagged within ${games} games (${spread})`;
    return report(line, caught >= TARGET_SHARE * pairs);
  });
}

/** The strongest evidence that each pair ever had, but for the two cheats. A cheat and an honest player are a pair. */
function honestPeaks(pairs: number, games: number, { options, seed }: Run): number[] {
  const peaks: number[] = [];
  for (let table = 0; peaks.length < pairs; table++) {
    const tableSeed = `${seed} honest ${table}`;
    const hasCheats = table % TABLES_PER_CHEATS === 0;
    const sitters = hasCheats ? [cheat(1), cheat(1), ...drawn(BELIEVERS, 2, tableSeed)] : drawn(HONEST, 4, tableSeed);
    for (const [pair, { peak }] of [...playSeries(sitters, options, games, tableSeed)].at(-1) ?? []) {
      if (!hasCheats || pair !== CHEATING_PAIR) peaks.push(oneIn(peak));
    }
  }
  return peaks.slice(0, pairs);
}

function checkHonest(pairs: number, games: number, run: Run): boolean[] {
  const peaks = honestPeaks(pairs, games, run);
  console.log(
    `  ${numeral(pairs)} honest pairs over ${games} games; the strongest reached 1 in ${numeral(Math.max(...peaks))}`,
  );
  return LEVELS.map((level) => {
    const reached = peaks.filter((peak) => peak >= level).length;
    // The bound is on the mean, so a count may pass it by three standard deviations.
    const allowed = Math.floor(pairs / level + 3 * Math.sqrt(pairs / level));
    const what = level === FLAG_ONE_IN ? 'were flagged' : `reached 1 in ${numeral(level)}`;
    return report(
      `  ${reached} ${what} (the bound is ${pairs / level} on average; over ${allowed} fails)`,
      reached <= allowed,
    );
  });
}

function readFlags(args: string[]): { cheats: number; honest: number; games: number; seed: string } | null {
  const text = { type: 'string' } as const;
  try {
    const { values } = parseArgs({ args, options: { cheats: text, honest: text, games: text, seed: text } });
    const sizes = {
      cheats: Number(values.cheats ?? 100),
      honest: Number(values.honest ?? 2000),
      games: Number(values.games ?? 30),
    };
    const areSound = Object.values(sizes).every((size) => Number.isInteger(size) && size > 0);
    return areSound ? { ...sizes, seed: values.seed ?? 'report' } : null;
  } catch {
    return null;
  }
}

/** The same seed gives the same games. */
export function main(args: string[]): number {
  const flags = readFlags(args);
  if (!flags) {
    console.error(`${USAGE}\nThe sizes are whole numbers from 1.`);
    return 2;
  }
  console.log(
    `Four seats. A pair is flagged at evidence that at most 1 honest pair in ${numeral(FLAG_ONE_IN)} ever shows.`,
  );
  const results = Object.entries(RULES).flatMap(([title, options]) => {
    console.log(`\n${title}`);
    const run = { options, seed: `${flags.seed} ${title}` };
    return [...checkCheats(flags.cheats, run), ...checkHonest(flags.honest, flags.games, run)];
  });
  console.log(`\nIt took ${Math.round(process.cpuUsage().user / 1e6)} s of CPU.`);
  return results.every(Boolean) ? 0 : 1;
}
