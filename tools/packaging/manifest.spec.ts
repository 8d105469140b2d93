import { PROJECTS, manifestOf } from '../setup/workspace.js';

// npm reads a git dependency's manifest before any script could generate it, so the root repeats what the projects need.
it('the package depends on just what its projects do, at the same versions', () => {
  const specs = (folder) =>
    Object.entries(manifestOf(folder).dependencies ?? {})
      .filter(([name]) => !name.startsWith('@bluffhouse/'))
      .map(([name, version]) => `${name}@${version}`);
  const shipped = PROJECTS.filter((folder) => /^(libs\/|apps\/(cli|server)$)/.test(folder));
  expect(new Set(specs('.'))).toEqual(new Set(shipped.flatMap(specs)));
});
