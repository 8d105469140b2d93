import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowserPrograms } from '@bluffhouse/test-support';
import { REPORTS, readJson, runSpecs } from './specs.js';
import { type Tally, closingLine, failuresAgain, settle, sum } from './tally.js';
import { runTargets } from './tools.js';

const FAILURES_ONLY = '--output-style=static-failures-only';

export const lint = (flags: string[]): Promise<boolean> =>
  runTargets(['lint', 'lint-rules', 'lint-format'], [FAILURES_ONLY, ...flags]);

export const typecheck = (flags: string[]): Promise<boolean> => runTargets(['typecheck'], [FAILURES_ONLY, ...flags]);

/** With no arguments but `--slow`, runs a target of every project. Other arguments go to Jest or Playwright. */
export async function test(args: string[]): Promise<boolean> {
  const rest = args.filter((arg) => arg !== '--slow');
  const tally = rest.length > 0 ? await runSpecs(rest) : await testEveryProject(args.length > 0 ? 'test-slow' : 'test');
  console.log(`${rest.length > 0 ? '' : failuresAgain(tally)}\n${closingLine([tally])}`);
  return tally.failed === 0;
}

/** Each task leaves its counts as its output, which Nx restores if it takes the task from its cache. */
async function testEveryProject(target: string): Promise<Tally> {
  const folder = join(REPORTS, target);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // The browsers are among Nx's inputs, so that tests which were skipped for want of one run once it is there.
  const succeeded = await runTargets([target], ['--output-style=stream'], findBrowserPrograms());
  const tallies = readdirSync(folder).flatMap((name) => readJson<Tally>(join(folder, name)) ?? []);
  return settle(succeeded, sum(tallies));
}
