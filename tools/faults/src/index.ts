import { writeFile } from 'node:fs/promises';
import { HELP, readFlags } from './flags.js';
import { printReport } from './report.js';
import { runFaults } from './run.js';

/** Resolves with the exit code: 1 if a check failed, and 2 if the run could not be made. */
export async function main(args: string[]): Promise<number> {
  try {
    const flags = readFlags(args);
    if (flags.help) {
      console.log(HELP);
      return 0;
    }
    const results = await runFaults(flags);
    printReport(results);
    if (flags.json) await writeFile(flags.json, `${JSON.stringify(results, null, 2)}\n`);
    return results.passed ? 0 : 1;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return 2;
  }
}
