// The rules that keep the layers pass everything if they lack Nx's graph, and a rule passes everything if a pattern
// misses its files. So we watch each kind refuse something.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

interface Forbidden {
  rule: string;
  folder: string;
  code: string;
}

/** The app's lowest folder importing a type from its highest. */
function acrossFolders(app: string): Forbidden {
  const layers = JSON.parse(readFileSync(`${app}/layers.json`, 'utf8')) as Record<string, string[]>;
  const folders = Object.values(layers).flat();
  const code = `import type {} from '../../${folders.at(0)}/any';`;
  return { rule: 'folders-in-order', folder: `${app}/src/${folders.at(-1)}`, code };
}

const inEngine = (rule: string, code: string): Forbidden => ({ rule, folder: 'libs/engine/src', code });

const FORBIDDEN = [
  inEngine('enforce-module-boundaries', "export * from '@bluffhouse/db';"),
  inEngine('enforce-module-boundaries', "export * from 'postgres';"),
  inEngine('no-restricted-imports', "export * from 'node:fs';"),
  inEngine('no-restricted-globals', 'export const id = crypto.randomUUID();'),
  inEngine('no-restricted-properties', 'export const roll = Math.random();'),
  inEngine('no-current-date', 'export const now = new Date();'),
  inEngine('no-floating-promises', 'Promise.resolve();'),
  inEngine('no-explicit-any', 'export type Loose = any;'),
  acrossFolders('apps/server'),
  acrossFolders('apps/web'),
  { rule: 'rules-of-hooks', folder: 'apps/web/src/lib', code: 'export const plain = (): unknown => useState();' },
];

// Git, the compiler and the other checks all pass over a folder of this name.
const scratchOf = ({ folder }: Forbidden): string => `${folder}/.cache`;
const probes = FORBIDDEN.map((forbidden, index) => ({ ...forbidden, file: `${scratchOf(forbidden)}/${index}.ts` }));

try {
  for (const probe of probes) {
    mkdirSync(scratchOf(probe), { recursive: true });
    writeFileSync(probe.file, probe.code);
  }
  const flags = ['--config=oxlint.config.js', '--no-ignore', '--format=unix'];
  const args = ['node_modules/.bin/oxlint', ...flags, ...probes.map(({ file }) => file)];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  const findings = stdout.split(/^(?=\S+:\d+:\d+: )/m);
  for (const { rule, file, folder, code } of probes) {
    if (findings.some((finding) => finding.startsWith(`${file}:`) && finding.includes(`(${rule})`))) continue;
    console.error(`${rule} is not working: in ${folder} it allows ${code}`);
    process.exitCode = 1;
  }
} finally {
  for (const probe of probes) rmSync(scratchOf(probe), { recursive: true, force: true });
}
