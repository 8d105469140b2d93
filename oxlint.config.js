const TESTS = ['**/*.spec.ts', '**/test/**/*.ts', 'apps/e2e/**/*.ts'];
const TEST_PACKAGES = ['fast-check'];

const layer = (name, mayUse, allowedExternalImports) => ({
  sourceTag: `layer:${name}`,
  onlyDependOnLibsWithTags: mayUse.map((other) => `layer:${other}`),
  ...(allowedExternalImports && { allowedExternalImports: [...allowedExternalImports, ...TEST_PACKAGES] }),
});

const LAYERS = [
  layer('contracts', [], ['zod']),
  layer('engine', ['contracts'], ['zod', '@noble/hashes*', 'unhomoglyph']),
  layer('game', ['contracts', 'engine'], ['zod', 'csv-parse*', 'iconv-lite', 'jschardet']),
  layer('catalog', ['contracts', 'engine', 'game'], ['zod']),
  layer('tournament', ['contracts', 'engine'], ['zod']),
  layer('storage', ['storage']),
  layer('client', ['contracts', 'catalog']),
  layer('server', ['contracts', 'engine', 'catalog', 'tournament', 'storage']),
  layer('cli', ['server', 'storage']),
  layer('test-support', ['storage']),
  layer('tool', [
    'contracts',
    'engine',
    'game',
    'catalog',
    'tournament',
    'client',
    'storage',
    'server',
    'test-support',
  ]),
  layer('web', ['contracts', 'engine', 'game', 'catalog', 'client']),
];

const rules = (level, plugin, names) => Object.fromEntries(names.split(/\s+/).map((name) => [plugin + name, level]));

// These lists add to the category `correctness`.
const FOR_ALL = `eqeqeq no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
  no-regex-spaces no-unexpected-multiline no-useless-assignment no-var prefer-const prefer-rest-params prefer-spread
  preserve-caught-error`;
const FOR_TYPESCRIPT = `ban-ts-comment no-empty-object-type no-namespace no-require-imports
  no-unnecessary-type-constraint no-unsafe-function-type`;
// These read types, which tests and launchers lack.
const FOR_SOURCE = `await-thenable no-array-delete no-base-to-string no-duplicate-type-constituents no-floating-promises
  no-for-in-array no-implied-eval no-misused-promises
  no-redundant-type-constituents no-unnecessary-type-assertion no-unsafe-argument no-unsafe-assignment no-unsafe-call
  no-unsafe-enum-comparison no-unsafe-member-access no-unsafe-return no-unsafe-unary-minus no-useless-default-assignment
  only-throw-error prefer-promise-reject-errors require-await restrict-plus-operands
  restrict-template-expressions unbound-method`;
// These refuse what we do on purpose, such as taking a string's code points, or asserting in a helper.
const UNWANTED = `typescript/no-meaningless-void-operator typescript/no-misused-spread
  typescript/require-array-sort-compare jest/no-conditional-expect jest/no-standalone-expect jest/require-to-throw-message`;

export default {
  ignorePatterns: ['**/dist', '**/out', '**/.next', '.nx', '**/generated', '**/next-env.d.ts', '**/test-results'],
  options: { typeAware: true, denyWarnings: true },
  plugins: ['typescript', 'oxc', 'react', 'jest'],
  jsPlugins: ['@nx/oxlint/boundaries-plugin', './tools/lint-rules/plugin.js'],
  categories: { correctness: 'error' },
  rules: {
    ...rules('error', '', FOR_ALL),
    ...rules('error', 'typescript/', FOR_TYPESCRIPT),
    ...rules('off', 'typescript/', FOR_SOURCE),
    ...rules('off', '', UNWANTED),
    'max-lines': ['error', 400],
  },
  overrides: [
    {
      files: ['**/*.{js,mjs}'],
      env: { node: true, builtin: true },
      rules: rules('error', '', 'no-redeclare no-undef'),
    },
    {
      files: ['**/*.{ts,tsx}'],
      excludeFiles: TESTS,
      rules: {
        ...rules('error', 'typescript/', FOR_SOURCE),
        '@nx/enforce-module-boundaries': ['error', { depConstraints: LAYERS }],
        'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
        'typescript/no-explicit-any': 'error',
        'typescript/no-non-null-assertion': 'error',
        'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      },
    },
    {
      // Replay is exact only if the rules read no clock and no random source of their own.
      files: ['libs/{contracts,engine,tournament,games/*}/src/**/*.ts'],
      excludeFiles: TESTS,
      env: { node: true },
      rules: {
        'no-restricted-imports': ['error', { patterns: ['node:*'] }],
        'no-restricted-globals': ['error', 'crypto', 'performance', 'process', 'setTimeout', 'setInterval', 'fetch'],
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random' },
          { object: 'Date', property: 'now' },
        ],
        'bluffhouse/no-current-date': 'error',
      },
    },
    {
      files: ['apps/{server,web}/src/**/*.{ts,tsx}'],
      excludeFiles: TESTS,
      rules: { 'bluffhouse/folders-in-order': 'error' },
    },
    { files: ['apps/web/src/**/*.{ts,tsx}'], rules: rules('error', 'react/', 'rules-of-hooks unsupported-syntax') },
    {
      files: TESTS,
      rules: { 'jest/expect-expect': ['error', { assertFunctionNames: ['expect*', '**.expect*', 'fc.assert'] }] },
    },
  ],
};
