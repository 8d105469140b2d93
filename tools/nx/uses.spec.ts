import { codeIn, importsOf, usedByTests } from './uses.js';

const usedBy = (project: string) => usedByTests(codeIn(project).filter((file) => file.endsWith('.spec.ts')));

it('takes a project to depend on what its source imports, and not on what its tests do', () => {
  expect(importsOf('libs/engine')).toEqual(['libs/contracts']);
  expect(importsOf('libs/embedded-postgres')).toEqual([]);
});

it('takes tests to use the pages that they read, and the support of other projects', () => {
  const { projects, files } = usedBy('libs/games/liars-dice');
  expect(files).toEqual(expect.arrayContaining([expect.stringMatching(/^docs\/.*\.md$/), 'libs/engine/test/index.ts']));
  expect(projects).not.toContain('apps/server');
  expect(usedBy('libs/client').projects).toContain('apps/server');
  expect(usedBy('apps/cli').files).toEqual(expect.arrayContaining(['README.md', 'docs/**/*']));
  expect(usedByTests(['tools/packaging/docker.spec.ts']).files).toContain('docker/**/*');
});
