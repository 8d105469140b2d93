import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from './workspace.js';

/**
 * npm writes this last, so it is missing after an install that was cut short.
 * @param {string} root
 */
const receipt = (root) => join(root, 'node_modules/.package-lock.json');

/**
 * Whether node_modules holds what the lock file lists, whoever installed it.
 * @param {string} root
 */
export function isInstalled(root) {
  const installed = readJson(receipt(root))?.packages;
  const wanted = readJson(join(root, 'package-lock.json'))?.packages;
  if (!installed || !wanted) return false;
  /** @param {[string, { version?: string, optional?: boolean }]} locked */
  const isPresent = ([path, entry]) =>
    installed[path] ? installed[path].version === entry.version && existsSync(join(root, path)) : entry.optional;
  const packages = Object.entries(wanted).filter(([path]) => path.includes('node_modules/'));
  return packages.every(isPresent) && Object.keys(installed).every((path) => path in wanted);
}

/** @type {(root: string, run: (command: string[]) => Promise<void>) => Promise<void>} */
export async function install(root, run) {
  // A whole installation is mended in place, which is quicker than starting again.
  const verb = existsSync(receipt(root)) ? ['install', '--no-save'] : ['ci'];
  rmSync(receipt(root), { force: true });
  // The build tools are dev dependencies, which NODE_ENV=production would leave out. No package needs its scripts.
  await run(['npm', ...verb, '--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund']);
}
