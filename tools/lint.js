import { runTool, setUp } from './setup/index.js';
import { ROOT } from './setup/workspace.js';

const BOUNDARY_RULE = '@nx/enforce-module-boundaries';
const FORBIDDEN = [
  ['libs/engine/src/index.ts', '@bluffhouse/db'],
  ['libs/engine/src/index.ts', 'postgres'],
];

/** Without Nx's project graph the boundary rule passes everything, so we watch it refuse something first. */
async function boundariesAreEnforced(eslint) {
  for (const [filePath, name] of FORBIDDEN) {
    const [{ messages }] = await eslint.lintText(`export * from '${name}';\n`, { filePath });
    if (messages.some(({ ruleId }) => ruleId === BOUNDARY_RULE)) continue;
    console.error(`${BOUNDARY_RULE} is not working: it lets ${filePath} import ${name}.`);
    return false;
  }
  return true;
}

// The typed rules read the declarations that compiling writes.
await setUp('server');
if (!(await runTool(['node_modules/.bin/nx', 'show', 'projects'], { stdout: 'ignore' }))) process.exit(1);
const { ESLint } = await import('eslint');
const results = [
  await boundariesAreEnforced(new ESLint({ cwd: ROOT })),
  await runTool(['node_modules/.bin/eslint', '--max-warnings=0', '.']),
  await runTool(['node_modules/.bin/prettier', '--check', '.']),
];
process.exit(results.every(Boolean) ? 0 : 1);
