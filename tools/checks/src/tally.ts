export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

type JestCount = 'PassedTests' | 'FailedTests' | 'RuntimeErrorTestSuites' | 'PendingTests' | 'TodoTests';
type JestReport = Record<`num${JestCount}`, number>;

interface PlaywrightReport {
  stats?: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>;
}

/** Counts from Jest's JSON report. A file that could not even be loaded counts as one failure. */
export function tallyJest(report: JestReport | undefined, succeeded: boolean): Tally {
  return settle(succeeded, {
    passed: report?.numPassedTests,
    failed: report && report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report && report.numPendingTests + report.numTodoTests,
  });
}

/** Counts from Playwright's JSON report. A test that passed only on a retry has failed. */
export function tallyPlaywright(report: PlaywrightReport | undefined, succeeded: boolean): Tally {
  const stats = report?.stats;
  return settle(succeeded, {
    passed: stats?.expected,
    failed: stats && stats.unexpected + stats.flaky,
    skipped: stats?.skipped,
  });
}

/** A runner that failed is never summed up as "0 failed", whatever its report says or lacks. */
export function settle(succeeded: boolean, { passed = 0, failed = 0, skipped = 0 }: Partial<Tally>): Tally {
  return { passed, failed: succeeded ? failed : Math.max(failed, 1), skipped };
}

export function sum(tallies: Tally[]): Tally {
  const total = (key: keyof Tally): number => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

export function closingLine(tallies: Tally[]): string {
  const { passed, failed, skipped } = sum(tallies);
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
