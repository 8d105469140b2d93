import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '@bluffhouse/test-support';

function faults(...flags) {
  const env = { ...process.env, EVENTSTORE_URL: '' };
  return spawnSync(process.execPath, [join(ROOT, 'tools/run.js'), 'faults', ...flags], { env, encoding: 'utf8' });
}

it('loses nothing through one fault of each kind', () => {
  const folder = mkdtempSync(join(tmpdir(), 'bluffhouse-results-'));
  try {
    const file = join(folder, 'faults.json');
    const { status, stderr } = faults('--faults', '11', '--seed', '1', '--tables', '4', '--untimed', '--json', file);
    expect(stderr).toBe('');
    const { checks, counts, recovery } = JSON.parse(readFileSync(file, 'utf8'));
    expect(checks.filter(({ passed }) => !passed)).toEqual([]);
    expect(checks).toHaveLength(10);
    expect(Object.keys(recovery)).toHaveLength(11);
    expect(counts.acknowledged).toBeGreaterThan(50);
    expect(counts.eventsByBots).toBeGreaterThan(0);
    expect(status).toBe(0);
  } finally {
    rmSync(folder, { recursive: true });
  }
}, 900_000);

it.each([
  [['--faults', 'many'], /--faults must be a whole number/],
  [['--nodes', '1'], /--nodes must be a whole number from 2 to 5/],
  [['--restart-store', 'true'], /needs EVENTSTORE_URL/],
])('refuses %j, and says why', (flags, reason) => {
  expect(faults(...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
});
