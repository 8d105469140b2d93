import { closingLine, failuresAgain, sum, tallyJest, tallyPlaywright } from './tally.js';

const jestReport = {
  numPassedTests: 5,
  numFailedTests: 0,
  numRuntimeErrorTestSuites: 0,
  numPendingTests: 0,
  numTodoTests: 0,
};

describe('the closing line', () => {
  it('adds up both runners, and mentions skipped tests only if there are any', () => {
    const browser = tallyPlaywright({ stats: { expected: 2, unexpected: 1, flaky: 1, skipped: 3 } }, false);
    expect(closingLine([tallyJest(jestReport, true)])).toBe('5 passed, 0 failed');
    expect(closingLine([tallyJest(jestReport, true), browser])).toBe('7 passed, 2 failed, 3 skipped');
  });

  it('counts files that did not load, and a runner that failed without a report', () => {
    expect(closingLine([tallyJest({ ...jestReport, numRuntimeErrorTestSuites: 2 }, false)])).toBe('5 passed, 2 failed');
    expect(closingLine([tallyJest(undefined, false), tallyPlaywright(undefined, false)])).toBe('0 passed, 2 failed');
  });
});

it('repeats the failures of both runners, and nothing of what passed', () => {
  const testResults = [
    { name: 'good.spec.ts', status: 'passed', message: '' },
    { name: 'bad.spec.ts', status: 'failed', message: '● adds up\nExpected: 2\n' },
  ];
  const spec = (title, error?) => ({ file: 'home.spec.ts', title, tests: [{ results: [{ error }] }] });
  const suites = [{ specs: [spec('loads')], suites: [{ specs: [spec('plays', { message: 'Timed out' })] }] }];
  const tally = sum([tallyJest({ ...jestReport, testResults }, false), tallyPlaywright({ suites }, false)]);
  expect(failuresAgain(tally)).toBe(
    '\nFAILED bad.spec.ts\n● adds up\nExpected: 2\n\nFAILED home.spec.ts › plays\nTimed out\n',
  );
});
