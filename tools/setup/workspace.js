import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE = join(ROOT, '.cache');
export const TSC = 'node_modules/typescript/bin/tsc';

/** The folders of the projects that TypeScript compiles: the server, the command and their libraries. */
export const PROJECTS = readJson(join(ROOT, 'tsconfig.json')).references.map(({ path }) => path);
export const manifestOf = (folder) => readJson(join(ROOT, folder, 'package.json'));

/** The environment for every tool that we run: none of them reports home or leaves a daemon behind. */
export const TOOL_ENV = {
  ...process.env,
  // An npm that runs us passes on its flags, such as those of `install --global` or `pack --dry-run`.
  npm_config_global: 'false',
  npm_config_location: 'project',
  npm_config_dry_run: 'false',
  npm_config_install_links: 'false',
  CHECKPOINT_DISABLE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  SCARF_ANALYTICS: 'false',
};

/** A JSON file's value, or undefined if the file is missing or was cut short. */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}
