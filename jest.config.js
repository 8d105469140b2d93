// Nest 12 is ESM-only and Jest's ESM mode fails on Node 20, so everything is compiled to CommonJS.
const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
  module: { type: 'commonjs' },
};

const shared = {
  transform: { '\\.m?[jt]s$': ['@swc/jest', swc] },
  transformIgnorePatterns: ['/node_modules/(google-protobuf|@prisma|@eventstore|@grpc|protobufjs)/'],
  modulePathIgnorePatterns: ['<rootDir>/\\.nx/', '<rootDir>/apps/web/(\\.next|out)/'],
  moduleNameMapper: {
    '^@bluffhouse/(liars-dice|pants-on-fire|catalog)$': '<rootDir>/libs/games/$1/src/index.ts',
    '^@bluffhouse/server$': '<rootDir>/apps/server/src/index.ts',
    '^@bluffhouse/test-support$': '<rootDir>/tools/test-support/src/index.ts',
    '^@bluffhouse/engine/testing$': '<rootDir>/libs/engine/test/index.ts',
    '^@bluffhouse/([a-z-]+)$': '<rootDir>/libs/$1/src/index.ts',
    // Prisma ships its query compiler as CommonJS too, which spares compiling megabytes of it.
    '^(@prisma/client/runtime/query_compiler.*)\\.mjs$': '$1.js',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
};

export default {
  testTimeout: 60_000,
  projects: [
    {
      ...shared,
      displayName: 'pure',
      testMatch: [
        '<rootDir>/libs/{contracts,engine,games}/**/*.spec.ts',
        '<rootDir>/apps/web/src/**/*.spec.ts',
        '<rootDir>/tools/**/*.spec.ts',
      ],
    },
    {
      ...shared,
      displayName: 'postgres',
      globalSetup: '<rootDir>/tools/test/global-setup.ts',
      globalTeardown: '<rootDir>/tools/test/global-teardown.ts',
      testMatch: [
        '<rootDir>/libs/{event-store,db,embedded-postgres,client}/**/*.spec.ts',
        '<rootDir>/apps/{server,cli}/**/*.spec.ts',
      ],
    },
  ],
};
