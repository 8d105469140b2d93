import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import jest from 'eslint-plugin-jest';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/test/**/*.ts', 'apps/e2e/**/*.ts'];
const TEST_PACKAGES = ['fast-check'];

const layer = (name, mayUse, allowedExternalImports) => ({
  sourceTag: `layer:${name}`,
  onlyDependOnLibsWithTags: mayUse.map((other) => `layer:${other}`),
  ...(allowedExternalImports && { allowedExternalImports: [...allowedExternalImports, ...TEST_PACKAGES] }),
});

const LAYERS = [
  layer('contracts', [], ['zod']),
  layer('engine', ['contracts'], ['zod', '@noble/hashes*']),
  layer('game', ['contracts', 'engine'], ['zod', 'csv-parse*']),
  layer('catalog', ['contracts', 'engine', 'game'], ['zod']),
  layer('storage', []),
  layer('client', ['contracts', 'catalog']),
  layer('server', ['contracts', 'engine', 'catalog', 'storage']),
  layer('cli', ['server', 'storage']),
  layer('test-support', ['storage']),
  layer('tool', ['contracts', 'engine', 'game', 'catalog', 'client', 'storage', 'server', 'test-support']),
  layer('web', ['contracts', 'engine', 'game', 'catalog', 'client']),
];

const boundaries = (depConstraints) => ({ '@nx/enforce-module-boundaries': ['error', { depConstraints }] });

/**
 * An app's layers.json lists its folders from the top down, and a folder may import only those that come after it.
 * So no cycle can form among them, not even of types.
 */
function foldersInOrder(app) {
  const inApp = (...path) => join(import.meta.dirname, app, ...path);
  const folders = Object.values(JSON.parse(readFileSync(inApp('layers.json'), 'utf8'))).flat();
  for (const entry of readdirSync(inApp('src'), { withFileTypes: true })) {
    if (entry.isDirectory() && !folders.includes(entry.name))
      throw new Error(`Add ${entry.name} to ${app}/layers.json.`);
  }
  const zones = folders.map((folder, place) => ({
    target: inApp('src', folder),
    from: inApp('src'),
    except: folders.slice(place),
    message: `${folder}/ may import only the folders that follow it in ${app}/layers.json.`,
  }));
  const resolver = createNodeResolver({ extensions: ['.ts', '.tsx'], extensionAlias: { '.js': ['.ts'] } });
  return {
    files: [`${app}/src/**/*.{ts,tsx}`],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [resolver] },
    rules: { 'import-x/no-restricted-paths': ['error', { zones }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', '**/out', '**/.next', '.nx', '**/generated', '**/next-env.d.ts', '**/test-results']),
  js.configs.recommended,
  {
    plugins: { '@nx': nx },
    rules: { eqeqeq: 'error', 'max-lines': ['error', 400] },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      ...boundaries(LAYERS),
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    // Replay is exact only if the rules read no clock and no random source of their own.
    files: ['libs/{contracts,engine,games/*}/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'crypto', 'performance', 'process', 'setTimeout', 'setInterval', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'Take the time as an argument.' },
      ],
    },
  },
  ...['apps/server', 'apps/web']
    .filter((app) => existsSync(join(import.meta.dirname, app, 'layers.json')))
    .map(foldersInOrder),
  { files: ['apps/web/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: TESTS,
    extends: [ts.configs.recommended],
    plugins: { jest },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect*', '**.expect*', 'fc.assert'] }],
      'jest/no-focused-tests': 'error',
    },
  },
);
