/** Counts from Jest's JSON report. A file that could not even be loaded counts as one failure. */
export function tallyJest(report, succeeded) {
  return settle(succeeded, {
    passed: report?.numPassedTests,
    failed: report && report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report && report.numPendingTests + report.numTodoTests,
  });
}

/** Counts from Playwright's JSON report. A test that passed only on a retry has failed. */
export function tallyPlaywright(report, succeeded) {
  const stats = report?.stats;
  return settle(succeeded, {
    passed: stats?.expected,
    failed: stats && stats.unexpected + stats.flaky,
    skipped: stats?.skipped,
  });
}

/** A runner that failed is never summed up as "0 failed", whatever its report says or lacks. */
function settle(succeeded, { passed = 0, failed = 0, skipped = 0 }) {
  return { passed, failed: succeeded ? failed : Math.max(failed, 1), skipped };
}

export function closingLine(tallies) {
  const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((key) =>
    tallies.reduce((sum, tally) => sum + tally[key], 0),
  );
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
