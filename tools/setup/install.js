import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './workspace.js';

// npm writes this last, so it is missing after an install that was cut short.
const receipt = (root) => join(root, 'node_modules/.package-lock.json');

/** Whether node_modules holds what the lock file lists, whoever installed it. */
export function isInstalled(root) {
  const installed = readJson(receipt(root))?.packages;
  const wanted = readJson(join(root, 'package-lock.json'))?.packages;
  if (!installed || !wanted) return false;
  const isPresent = ([path, entry]) =>
    installed[path] ? installed[path].version === entry.version && existsSync(join(root, path)) : entry.optional;
  const packages = Object.entries(wanted).filter(([path]) => path.includes('node_modules/'));
  return packages.every(isPresent) && Object.keys(installed).every((path) => path in wanted);
}

export async function install(root, run) {
  // A whole installation is mended in place, which is quicker than starting again.
  const verb = existsSync(receipt(root)) ? ['install', '--no-save'] : ['ci'];
  rmSync(receipt(root), { force: true });
  // The build tools are dev dependencies, which NODE_ENV=production would leave out. No package needs its scripts.
  await run(['npm', ...verb, '--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund']);
}
