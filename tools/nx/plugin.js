// Gives each project its Nx targets, from what its folder holds. Nx loads this before anything is compiled.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { NATIVE_TSC, PROJECTS, ROOT, manifestOf } from '../setup/workspace.js';
import { codeIn, importsOf, usedByTests } from './uses.js';

/** @typedef {import('@nx/devkit').TargetConfiguration} Target */
/** @typedef {Record<string, Target>} Targets */

/** What no project under tools/ holds: the launchers, the set-up, and the tests of the package. */
const LOOSE_TOOLS = 'tools';
const PRODUCT = ['apps/cli', 'apps/web'];

/** @type {(project: string) => string} */
const nameOf = (project) => manifestOf(project)?.name ?? '@bluffhouse/tools';
/** @type {(project: string, path: string) => boolean} */
const has = (project, path) => existsSync(join(ROOT, project, path));

/**
 * How a project is compiled, and the folders that this fills.
 * @type {(project: string) => { command: string, folders: string[] } | undefined}
 */
function recipeOf(project) {
  const compile = `node tools/nx/compile.js ${project}`;
  if (has(project, 'next.config.js')) return { command: `node ${project}/scripts/build.js`, folders: ['out'] };
  if (has(project, 'prisma')) {
    return { command: `node ${project}/scripts/generate.js && ${compile}`, folders: ['src/generated', 'dist'] };
  }
  return has(project, 'src') ? { command: compile, folders: ['dist'] } : undefined;
}

/** @type {(project: string) => Targets} */
function buildTargets(project) {
  const recipe = recipeOf(project);
  if (!recipe) return {};
  const folders = recipe.folders.map((folder) => `${project}/${folder}`);
  return {
    compile: {
      command: `exec node tools/nx/output.js make ${folders} '${recipe.command}'`,
      dependsOn: ['^build'],
      cache: true,
      inputs: ['source', '^source', 'compiler'],
      outputs: folders.map((folder) => `{workspaceRoot}/.cache/built/${folder}`),
    },
    build: { command: `node tools/nx/output.js place ${folders}`, dependsOn: ['compile'] },
  };
}

/** @type {(project: string) => Targets} */
function typecheckTarget(project) {
  if (!has(project, 'tsconfig.json')) return {};
  const routeTypes = has(project, 'next.config.js') ? `next typegen ${project} && ` : '';
  return {
    typecheck: {
      command: `${routeTypes}node ${NATIVE_TSC} -p ${project} --noEmit`,
      dependsOn: has(project, 'prisma') ? ['build'] : ['^build'],
      cache: true,
      inputs: ['source', '^source', 'compiler'],
    },
  };
}

/** @type {(project: string) => Targets} */
function lintTargets(project) {
  const config = '--config=oxlint.config.js';
  if (project !== LOOSE_TOOLS) {
    // The typed rules read the declarations that compiling writes. The boundary rule reads other projects' tags.
    const dependsOn = has(project, 'prisma') ? ['build'] : ['^build'];
    const inputs = ['default', '^source', 'linter', '{workspaceRoot}/**/package.json'];
    // This executor lints all the projects of a run in one process.
    return { lint: { executor: '@nx/oxlint:lint', options: { args: [config] }, dependsOn, cache: true, inputs } };
  }
  const others = [...PROJECTS, '.cache'].map((other) => `--ignore-pattern ${other}`).join(' ');
  return {
    lint: {
      command: `oxlint ${config} . ${others}`,
      cache: true,
      inputs: ['default', 'linter', '{workspaceRoot}/*.js'],
    },
    'lint-rules': {
      command: 'node tools/checks/dist/lint-rules.js',
      dependsOn: [{ projects: [nameOf('tools/checks')], target: 'build' }],
      cache: true,
      inputs: ['linter', '{workspaceRoot}/tools/{checks,nx}/**/*', '{workspaceRoot}/**/{package,layers}.json'],
    },
    'lint-format': { command: 'oxfmt --check' },
  };
}

/** @type {(project: string, target: string, specs: string[]) => Targets} */
function testTarget(project, target, specs) {
  if (specs.length === 0) return {};
  const { projects, files } = usedByTests(specs);
  // These tests start the built command, which no import shows.
  const runsProduct = project.startsWith('tools') || ['apps/cli', 'apps/e2e'].includes(project);
  const used = [...new Set([project, ...projects, ...(runsProduct ? PRODUCT : [])])].map(nameOf);
  const built = [...used, nameOf('tools/checks')];
  const folders = project === LOOSE_TOOLS ? new Set(specs.map((spec) => spec.split('/', 2).join('/'))) : [project];
  const report = `.cache/reports/${target}/${project.replaceAll('/', '-')}.json`;
  return {
    [target]: {
      command: `exec node tools/checks/dist/test-task.js ${target} ${report} ${[...folders].join('/ ')}/`,
      dependsOn: [{ projects: built, target: 'build' }],
      cache: true,
      inputs: [
        'default',
        'testRunner',
        { input: 'source', projects: used },
        { input: 'source', projects: used, dependencies: true },
        ...files.filter((file) => !file.startsWith(`${project}/`)).map((file) => `{workspaceRoot}/${file}`),
        ...(runsProduct ? ['compiler', '{workspaceRoot}/{package.json,tools/*.js,tools/{nx,setup}/*.js}'] : []),
      ],
      outputs: [`{workspaceRoot}/${report}`],
      // A browser's workers fill the machine, and its pages have clocks.
      parallelism: !has(project, 'playwright.config.ts'),
    },
  };
}

/** @type {(project: string) => Targets} */
function testTargets(project) {
  const specs = codeIn(project).filter((file) => file.endsWith('.spec.ts'));
  const slow = specs.filter((spec) => spec.endsWith('.slow.spec.ts'));
  const quick = specs.filter((spec) => !slow.includes(spec));
  // Browser tests are told apart by a tag, test by test.
  const isBrowser = has(project, 'playwright.config.ts');
  return { ...testTarget(project, 'test', quick), ...testTarget(project, 'test-slow', isBrowser ? specs : slow) };
}

/** @type {(project: string) => import('@nx/devkit').ProjectConfiguration} */
const describe = (project) => ({
  root: project,
  name: nameOf(project),
  tags: manifestOf(project)?.nx?.tags,
  targets: { ...buildTargets(project), ...typecheckTarget(project), ...lintTargets(project), ...testTargets(project) },
});

/** @type {import('@nx/devkit').CreateNodes} */
export const createNodes = [
  'nx.json',
  () => {
    const projects = Object.fromEntries([...PROJECTS, LOOSE_TOOLS].map((project) => [project, describe(project)]));
    return [['nx.json', { projects }]];
  },
];

/** A project depends on those that it imports, whether or not its package.json says so. */
export const createDependencies = () =>
  PROJECTS.flatMap((project) =>
    importsOf(project).map((other) => ({ source: nameOf(project), target: nameOf(other), type: 'implicit' })),
  );
