// With no arguments, runs every test. Arguments go to Playwright if one of them is under apps/e2e, and else to Jest.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runTool, setUp } from './setup/index.js';
import { CACHE, readJson } from './setup/workspace.js';
import { findChromium } from './test/chromium.js';
import { closingLine, tallyJest, tallyPlaywright } from './test/tally.js';

const REPORT = join(CACHE, `report-${process.pid}.json`);
const env = { NODE_ENV: 'test', PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT };

function takeReport() {
  const report = readJson(REPORT);
  rmSync(REPORT, { force: true });
  return report;
}

async function runJest(args) {
  const succeeded = await runTool(['node_modules/.bin/jest', '--json', `--outputFile=${REPORT}`, ...args], { env });
  return tallyJest(takeReport(), succeeded);
}

async function runPlaywright(args) {
  const command = ['node_modules/.bin/playwright', 'test', '--config=apps/e2e', ...args];
  if (findChromium()) {
    const succeeded = await runTool([...command, '--reporter=list,json'], { env });
    return tallyPlaywright(takeReport(), succeeded);
  }
  const inCi = !['', '0', 'false'].includes(process.env.CI ?? '');
  console.error(
    `\nNo Chromium was found, so the browser tests ${inCi ? 'FAIL' : 'are SKIPPED'}. ` +
      'Install it, or set CHROMIUM_PATH to a Chromium or Chrome program.',
  );
  const listed = await runTool([...command, '--list', '--reporter=json'], { env });
  return tallyPlaywright(takeReport(), listed && !inCi);
}

const args = process.argv.slice(2);
const forBrowser = args.some((arg) => arg.includes('apps/e2e'));
const withBrowser = forBrowser || args.length === 0;

await setUp(withBrowser ? 'all' : 'server');
const tallies = [];
if (!forBrowser) tallies.push(await runJest(args));
if (withBrowser) tallies.push(await runPlaywright(args));
console.log(`\n${closingLine(tallies)}`);
process.exitCode = tallies.some(({ failed }) => failed > 0) ? 1 : 0;
