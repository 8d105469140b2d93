import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findChromium, isInCi } from '@bluffhouse/test-support';
import { type Tally, tallyJest, tallyPlaywright } from './tally.js';
import { runTool } from './tools.js';

export const REPORTS = resolve('.cache/reports');
const REPORT = join(REPORTS, `${process.pid}.json`);
const ENV = { NODE_ENV: 'test', PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT };

export const isForBrowser = (args: string[]): boolean => args.some((arg) => arg.includes('apps/e2e'));

/** Runs Playwright if one of the arguments is under apps/e2e, and else Jest. */
export function runSpecs(args: string[]): Promise<Tally> {
  mkdirSync(REPORTS, { recursive: true });
  return isForBrowser(args) ? runPlaywright(args) : runJest(args);
}

async function runJest(args: string[]): Promise<Tally> {
  const succeeded = await runTool(['jest', '--json', `--outputFile=${REPORT}`, ...args], ENV);
  return tallyJest(takeReport(), succeeded);
}

async function runPlaywright(args: string[]): Promise<Tally> {
  const command = ['playwright', 'test', '--config=apps/e2e', ...args];
  if (findChromium()) {
    const succeeded = await runTool([...command, '--reporter=list,json'], ENV);
    return tallyPlaywright(takeReport(), succeeded);
  }
  const inCi = isInCi();
  console.error(
    `\nNo Chromium was found, so the browser tests ${inCi ? 'FAIL' : 'are SKIPPED'}. ` +
      'Install it, or set CHROMIUM_PATH to a Chromium or Chrome program.',
  );
  const listed = await runTool([...command, '--list', '--reporter=json'], ENV);
  return tallyPlaywright(takeReport(), listed && !inCi);
}

function takeReport<Report>(): Report | undefined {
  const report = readJson<Report>(REPORT);
  rmSync(REPORT, { force: true });
  return report;
}

/** A JSON file's value, or undefined if the file is missing or was cut short. */
export function readJson<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as Value;
  } catch {
    return undefined;
  }
}
