export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Each failed test's name and the start of its error. */
  failures: string[];
}

type JestCount = 'PassedTests' | 'FailedTests' | 'RuntimeErrorTestSuites' | 'PendingTests' | 'TodoTests';
type JestReport = Record<`num${JestCount}`, number> & {
  testResults?: { name: string; status: string; message: string }[];
};

interface PlaywrightSuite {
  suites?: PlaywrightSuite[];
  specs?: { file: string; title: string; tests: { results: { error?: { message?: string } }[] }[] }[];
}

interface PlaywrightReport extends PlaywrightSuite {
  stats?: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>;
}

const FAILURE_LENGTH = 2500;

const failuresIn = ({ suites = [], specs = [] }: PlaywrightSuite): string[] => [
  ...specs.flatMap(({ file, title, tests }) =>
    tests.flatMap(({ results }) =>
      results.flatMap(({ error }) => (error ? `${file} › ${title}\n${error.message}` : [])),
    ),
  ),
  ...suites.flatMap(failuresIn),
];

/** Counts from Jest's JSON report. A file that could not even be loaded counts as one failure. */
export function tallyJest(report: JestReport | undefined, succeeded: boolean): Tally {
  return settle(succeeded, {
    passed: report?.numPassedTests,
    failed: report && report.numFailedTests + report.numRuntimeErrorTestSuites,
    skipped: report && report.numPendingTests + report.numTodoTests,
    failures: report?.testResults?.flatMap(({ name, status, message }) =>
      status === 'failed' ? `${name}\n${message}` : [],
    ),
  });
}

/** Counts from Playwright's JSON report. A test that passed only on a retry has failed. */
export function tallyPlaywright(report: PlaywrightReport | undefined, succeeded: boolean): Tally {
  const stats = report?.stats;
  return settle(succeeded, {
    passed: stats?.expected,
    failed: stats && stats.unexpected + stats.flaky,
    skipped: stats?.skipped,
    failures: report && failuresIn(report),
  });
}

/** A runner that failed is never summed up as "0 failed", whatever its report says or lacks. */
export function settle(
  succeeded: boolean,
  { passed = 0, failed = 0, skipped = 0, failures = [] }: Partial<Tally>,
): Tally {
  return { passed, failed: succeeded ? failed : Math.max(failed, 1), skipped, failures };
}

export function sum(tallies: Tally[]): Tally {
  const total = (key: 'passed' | 'failed' | 'skipped'): number =>
    tallies.reduce((count, tally) => count + tally[key], 0);
  return {
    passed: total('passed'),
    failed: total('failed'),
    skipped: total('skipped'),
    failures: tallies.flatMap(({ failures }) => failures),
  };
}

/** The projects' output is interleaved, and a CI service may keep only its end. */
export const failuresAgain = ({ failures }: Tally): string =>
  failures.map((failure) => `\nFAILED ${failure.slice(0, FAILURE_LENGTH).trimEnd()}\n`).join('');

export function closingLine(tallies: Tally[]): string {
  const { passed, failed, skipped } = sum(tallies);
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
