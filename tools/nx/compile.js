// `tsc -p`, except that the output names other projects by relative path. It then runs wherever the folders keep their
// places, as they do in the package, which has none of the links that npm makes between workspaces.
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { NATIVE_TSC, PROJECTS, ROOT, manifestOf } from '../setup/workspace.js';

const IMPORT_OF_A_PROJECT = /(?<=(?:from |import[ (])['"])@bluffhouse\/[^'"]+/g;

const entries = new Map(
  PROJECTS.flatMap((project) => {
    const { name, exports } = manifestOf(project);
    return exports?.['.'] ? [[name, join(ROOT, project, exports['.'].default)]] : [];
  }),
);

/** @type {(file: string, text: string) => string} */
const withRelativeImports = (file, text) =>
  text.replace(IMPORT_OF_A_PROJECT, (name) => {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${file} imports ${name}, which is no project's entry point.`);
    return relative(dirname(file), entry);
  });

const project = join(ROOT, String(process.argv[2]));
// Checking is the `typecheck` target's job, so that a test can run while the types are being mended.
const { status } = spawnSync(process.execPath, [join(ROOT, NATIVE_TSC), '-p', project, '--noCheck'], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(1);

for (const name of readdirSync(join(project, 'dist'), { recursive: true, encoding: 'utf8' })) {
  const file = join(project, 'dist', name);
  if (/\.[jt]s$/.test(file)) writeFileSync(file, withRelativeImports(file, readFileSync(file, 'utf8')));
}
