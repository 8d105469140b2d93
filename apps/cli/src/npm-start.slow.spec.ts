import { family, isRunning, until } from '@bluffhouse/test-support';
import { useInstallations } from '../test/support.js';

const install = useInstallations('all');
const NPM_START = ['npm', 'start', '--no-update-notifier'];

describe('npm start', () => {
  it.each([
    ['Ctrl-C', (run) => run.pressCtrlC()],
    ['SIGTERM to npm', (run) => process.kill(run.pid, 'SIGTERM')],
    ['kill -9 of npm', (run) => process.kill(run.pid, 'SIGKILL')],
  ])('builds nothing twice, serves the pages, and leaves nothing running after %s', async (_, stop) => {
    const run = install().run({ NODE_ENV: 'production' }, NPM_START);
    const page = await fetch(await run.address());
    expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
    expect(run.output).not.toContain('done in');

    const processes = family(run.pid);
    stop(run);
    await until('every process to end', () => !processes.some(isRunning));
  });
});
