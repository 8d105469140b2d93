// One project's `test` or `test-slow` task: test-task.js <target> <file for the counts> <folder>…
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isForBrowser, runSpecs } from './specs.js';

const [target, counts = '', ...folders] = process.argv.slice(2);
const isSlow = target === 'test-slow';

// Nx sets this for its tasks, and it would colour what the programs under test print.
delete process.env.FORCE_COLOR;

const escaped = (text: string): string => text.replace(/[^\w/-]/g, '\\$&');
const ending = isSlow ? '\\.slow\\.spec\\.ts$' : '(?<!\\.slow)\\.spec\\.ts$';

function chooseSpecs(): string[] {
  if (isForBrowser(folders)) return [...folders, isSlow ? '--grep-invert=@quick' : '--grep=@quick'];
  const together = resolve(folders[0] ?? '', 'test/together');
  if (isSlow || !existsSync(together)) return folders.map((folder) => `^${escaped(resolve(folder))}/.*${ending}`);
  process.env.TEST_TOGETHER = 'on';
  const shares = readdirSync(together).filter((name) => name.endsWith('.together.ts'));
  return [`^${escaped(together)}/`, `--maxWorkers=${shares.length}`];
}

const tally = await runSpecs(chooseSpecs());
mkdirSync(dirname(counts), { recursive: true });
writeFileSync(counts, JSON.stringify(tally));
process.exitCode = tally.failed === 0 ? 0 : 1;
