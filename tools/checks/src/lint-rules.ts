// The rules that keep the layers pass everything if they lack Nx's graph or cannot resolve an import. So we watch each
// of them refuse something.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';

interface Forbidden {
  rule: string;
  file: string;
  name: string;
}

const acrossProjects = ['@bluffhouse/db', 'postgres'].map((name) => ({
  rule: '@nx/enforce-module-boundaries',
  file: 'libs/engine/src/index.ts',
  name,
}));

/** The app's lowest folder importing from its highest, in the app's own style of import. */
function acrossFolders(app: string, extension: string): Forbidden[] {
  if (!existsSync(`${app}/layers.json`)) return [];
  const folders = Object.values(JSON.parse(readFileSync(`${app}/layers.json`, 'utf8')) as Record<string, string[]>);
  const [top, bottom] = [folders.flat().at(0), folders.flat().at(-1)];
  const fileIn = (folder?: string): string =>
    readdirSync(`${app}/src/${folder}`, { recursive: true, encoding: 'utf8' }).find((name) =>
      /(?<!\.spec)\.tsx?$/.test(name),
    ) ?? '';
  const name = `../${top}/${fileIn(top).replace(/\.tsx?$/, extension)}`;
  return [{ rule: 'import-x/no-restricted-paths', file: `${app}/src/${bottom}/forbidden.ts`, name }];
}

// Neither rule needs types, which are slow to load.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked as ESLint.Options['overrideConfig'] });
const forbidden = [...acrossProjects, ...acrossFolders('apps/server', '.js'), ...acrossFolders('apps/web', '')];
for (const { rule, file, name } of forbidden) {
  const [result] = await eslint.lintText(`export * from '${name}';\n`, { filePath: file });
  if (result?.messages.some(({ ruleId }) => ruleId === rule)) continue;
  console.error(`${rule} is not working: it lets ${file} import ${name}.`);
  process.exitCode = 1;
}
