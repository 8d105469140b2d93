import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE = join(ROOT, '.cache');
export const TSC = 'node_modules/typescript/bin/tsc';
/** TypeScript 7, which is several times faster. Nx's lint rule and Next need the API of version 6, so that stays too. */
export const NATIVE_TSC = 'node_modules/typescript-native/bin/tsc';

/** The folders that hold a project. */
export const PROJECTS = ['apps', 'libs', 'libs/games', 'tools']
  .filter((parent) => existsSync(join(ROOT, parent)))
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(ROOT, folder, 'package.json')));

/** @param {string} folder */
export const manifestOf = (folder) => readJson(join(ROOT, folder, 'package.json'));

/** The environment for every tool that we run: none of them reports home or leaves a daemon behind. */
export const TOOL_ENV = {
  // An Nx task that runs us passes on its own state, and a user's setting could name a cache outside the checkout.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NX_'))),
  // An npm that runs us passes on its flags, such as those of `install --global` or `pack --dry-run`.
  npm_config_global: 'false',
  npm_config_location: 'project',
  npm_config_dry_run: 'false',
  npm_config_install_links: 'false',
  CHECKPOINT_DISABLE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NX_COMPILE_CACHE: 'false',
  NX_DAEMON: 'false',
  NX_ISOLATE_PLUGINS: 'false',
  NX_LOAD_DOT_ENV_FILES: 'false',
  NX_NATIVE_COMMAND_RUNNER: 'false',
  NX_NO_CLOUD: 'true',
  NX_SKIP_NATIVE_FILE_CACHE: 'true',
  SCARF_ANALYTICS: 'false',
};

/**
 * A JSON file's value, or undefined if the file is missing or was cut short.
 * @param {string} path
 */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}
