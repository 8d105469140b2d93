// npm runs this before it packs the project, for `npm pack` and for an install from a git URL alike. It also runs it
// after `npm ci` and `npm install` in a checkout, which need no build.
import { lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { setUp } from './setup/index.js';
import { ROOT } from './setup/workspace.js';

const { env } = process;

/**
 * To prepare a git dependency, npm runs `npm install` in a temporary clone. Under `--global` that inherits the flag,
 * and so puts a link to the clone where the package is about to be unpacked: both would be deleted with the clone.
 * It also clears that place, so npm must not be unpacking our dependencies there yet. It waits with them only for a
 * package that bundles something, which is the one reason for `bundleDependencies` in package.json.
 */
function undoLinkToClone() {
  const target = `${env.npm_config_global_prefix}/lib/node_modules/${env.npm_package_name}`;
  if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(target) !== realpathSync(ROOT)) return;
  rmSync(target);
  mkdirSync(target);
}

const isInTemporaryClone = /\/_cacache\/tmp\/git-clone[^/]*\/$/.test(ROOT);
// npm sets this only when it treats the folder as a package, rather than as the project that is being worked on.
const isWantedAsPackage = env.npm_package_resolved !== undefined;

if (isInTemporaryClone && env.npm_config_global === 'true') undoLinkToClone();
// Standard output is npm's: `npm pack --json` is read by scripts.
if (isWantedAsPackage && env.npm_command !== 'exec') await setUp('product', { stdout: process.stderr });
