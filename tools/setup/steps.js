import { join } from 'node:path';
import { PROJECTS, ROOT, manifestOf, readJson } from './workspace.js';

const SHARED_INPUTS = ['package-lock.json', 'tsconfig.base.json', 'tools/compile.js'];

/** What a project is compiled from: its own sources, and those of every project that it refers to. */
function sourcesOf(project) {
  const { references = [] } = readJson(join(ROOT, project, 'tsconfig.json'));
  const own = ['src', 'package.json', 'tsconfig.json'].map((name) => `${project}/${name}`);
  return [...new Set([...own, ...references.flatMap(({ path }) => sourcesOf(join(project, path)))])];
}

function projectsUsedBy(app) {
  const { dependencies } = manifestOf(app);
  return PROJECTS.filter((project) => manifestOf(project).name in dependencies);
}

const compile = (chosen) => ({
  title: 'Compiling',
  command: [process.execPath, 'tools/compile.js', ...chosen],
  parts: chosen.map((project) => ({ inputs: [...SHARED_INPUTS, ...sourcesOf(project)], output: `${project}/dist` })),
});

const generate = {
  title: 'Generating the database client',
  command: [process.execPath, 'libs/db/scripts/generate.js'],
  parts: [{ inputs: [...SHARED_INPUTS, 'libs/db/prisma/schema'], output: 'libs/db/src/generated' }],
};

const pages = {
  title: 'Building the pages',
  command: ['npm', 'run', 'build', '-w', '@bluffhouse/web'],
  env: { NODE_ENV: 'production' },
  parts: [
    {
      inputs: [...SHARED_INPUTS, 'apps/web', ...projectsUsedBy('apps/web').flatMap(sourcesOf)],
      output: 'apps/web/out',
    },
  ],
};

/** The steps of each target, in order. */
export const TARGETS = {
  storage: [generate, compile(['libs/embedded-postgres'])],
  server: [generate, compile(PROJECTS)],
  all: [generate, compile(PROJECTS), pages],
};
