import { Cleanup, median, percentile, poll, Run, until } from './index.js';

describe('waiting', () => {
  it('ends with the first truthy value', async () => {
    const values = [0, undefined, 'here', 'late'];
    expect(await until('a value', () => values.shift())).toBe('here');
  });

  it('ends when the patience does', async () => {
    expect(await poll(() => false, { patienceMs: 10, everyMs: 1 })).toBeUndefined();
    await expect(until('rain', () => false, 10)).rejects.toThrow('Gave up waiting for rain.');
  });
});

describe('measuring', () => {
  const downFrom = (top: number) => Array.from({ length: top }, (_, index) => top - index);

  it('gives a percentile that is one of the samples', () => {
    expect([0, 0.5, 0.95, 1].map((share) => percentile(downFrom(60), share))).toEqual([1, 31, 57, 60]);
    expect(percentile([], 0.5)).toBeNaN();
  });

  it('gives a median that may lie between two', () => {
    expect([median(downFrom(11)), median(downFrom(10))]).toEqual([6, 5.5]);
  });
});

describe('a cleanup', () => {
  it('runs each step once, the last first, and goes on past a failure', async () => {
    const cleanup = new Cleanup();
    const closed: string[] = [];
    cleanup.add(async () => closed.push('database'));
    cleanup.add(() => Promise.reject(new Error('stuck')));
    cleanup.add(async () => closed.push('server'));
    const outcomes = await Promise.allSettled([cleanup.run(), cleanup.run()]);
    expect(closed).toEqual(['server', 'database']);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  });
});

describe('a run', () => {
  const runOf = (script: string) => new Run([process.execPath, '-e', script], {});

  it('gives the address that it printed, and each line', async () => {
    const run = runOf('console.log("Bluffhouse is running at http://localhost:1"); setInterval(() => {}, 1000)');
    const lines: string[] = [];
    run.onLine((line, stream) => lines.push(`${stream}: ${line}`));
    const address = await run.address().finally(() => run.stop());
    expect(address).toBe('http://localhost:1');
    expect(lines).toEqual(['stdout: Bluffhouse is running at http://localhost:1']);
  });

  it('says why it has no address', async () => {
    await expect(runOf('console.error("No room.")').address()).rejects.toThrow('Bluffhouse ended, saying:\nNo room.');
    const silent = runOf('setInterval(() => {}, 1000)');
    await expect(silent.address(10).finally(() => silent.stop())).rejects.toThrow('Gave up waiting');
  });
});
