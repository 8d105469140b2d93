import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { PROJECTS, ROOT, manifestOf } from '../setup/workspace.js';

// npm reads a git dependency's manifest before any script could generate it, so the root repeats what the projects need.
it('the package depends on just what its projects do, at the same versions', () => {
  const specs = (folder) =>
    Object.entries(manifestOf(folder).dependencies ?? {})
      .filter(([name]) => !name.startsWith('@bluffhouse/'))
      .map(([name, version]) => `${name}@${version}`);
  const shipped = PROJECTS.filter((folder) => /^(libs\/|apps\/(cli|server)$)/.test(folder));
  expect(new Set(specs('.'))).toEqual(new Set(shipped.flatMap(specs)));
});

it('the package asks for no Node that one of its dependencies would warn of', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const ours = manifestOf('.').engines.node;
  // npm passes over an optional package that does not suit the machine.
  const needed = Object.entries<any>(packages).filter(
    ([, { dev, optional, devOptional }]) => !(dev || optional || devOptional),
  );
  expect(needed.length).toBeGreaterThan(100);
  expect(needed.filter(([, { engines }]) => !subset(ours, engines?.node ?? '*')).map(([name]) => name)).toEqual([]);
});
