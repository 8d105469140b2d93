import { availableParallelism } from 'node:os';
import { PROJECTS, manifestOf } from './tools/setup/workspace.js';

// Nest 12 is ESM-only and Jest's ESM mode fails on Node 20, so everything is compiled to CommonJS.
const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
  module: { type: 'commonjs' },
};

// The largest of the packages that need no compiling.
const COMMONJS_ALREADY =
  `@eventstore @grpc @opentelemetry @prisma ajv avvio es-toolkit fast-check fastify google-protobuf
  pg pino prom-client protobufjs ramda rate-limiter-flexible rxjs semver typescript ws`.split(/\s+/);

const projectsByName = PROJECTS.flatMap((folder) => [
  [`^${manifestOf(folder).name}$`, `<rootDir>/${folder}/src/index.ts`],
  [`^${manifestOf(folder).name}/testing$`, `<rootDir>/${folder}/test/index.ts`],
]);

const shared = {
  cacheDirectory: '<rootDir>/.cache/jest',
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  transform: { '\\.m?[jt]s$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`/node_modules/(${COMMONJS_ALREADY.join('|')})/`],
  modulePathIgnorePatterns: ['<rootDir>/apps/web/(\\.next|out)/'],
  moduleNameMapper: {
    ...Object.fromEntries(projectsByName),
    // Prisma ships its query compiler as CommonJS too, which spares compiling megabytes of it.
    '^(@prisma/client/runtime/query_compiler.*)\\.mjs$': '$1.js',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
  testMatch: ['**/*.spec.ts'],
};

const PURE = ['libs/contracts', 'libs/engine', 'libs/games', 'libs/tournament', 'apps/web', 'tools'];

export default {
  testTimeout: 60_000,
  // Nx runs two projects at a time.
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  projects: [
    {
      ...shared,
      displayName: 'pure',
      // Reading a global through Jest's sandbox is slow, and the rules' property tests do it millions of times.
      sandboxInjectedGlobals: ['Array', 'JSON', 'Math', 'Number', 'Object', 'String', 'Uint8Array'],
      testMatch: PURE.map((folder) => `<rootDir>/${folder}/**/*.spec.ts`),
    },
    {
      ...shared,
      displayName: 'postgres',
      ...(process.env.TEST_TOGETHER && { testMatch: ['**/*.together.ts'] }),
      globalSetup: '<rootDir>/tools/test/global-setup.ts',
      globalTeardown: '<rootDir>/tools/test/global-teardown.ts',
      testPathIgnorePatterns: [...PURE, 'apps/e2e'].map((folder) => `<rootDir>/${folder}/`),
    },
  ],
};
