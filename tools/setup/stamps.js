import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readJson } from './workspace.js';

const NO_EFFECT = /^(\.next|\.tsbuildinfo|\.DS_Store|node_modules|next-env\.d\.ts)$|\.(spec\.tsx?|tsbuildinfo)$/;

/**
 * Runs `build` unless every part is current: its inputs and its output folder have the content that they had after
 * the last build. A stale part's output is removed first, so that nothing of a deleted source lives on.
 */
export async function refresh(root, parts, build) {
  const stampFile = ({ output }) => join(root, '.cache/stamps', `${output.replaceAll('/', '-')}.json`);
  const stale = parts
    // Inputs are read before the build, so that an edit made during it is seen next time.
    .map((part) => ({ ...part, sources: fingerprint(root, part.inputs, part.output) }))
    .filter((part) => {
      const stamp = readJson(stampFile(part));
      return stamp?.sources !== part.sources || stamp.built !== fingerprint(root, [part.output]);
    });
  if (stale.length === 0) return;

  for (const part of stale) {
    rmSync(stampFile(part), { force: true });
    rmSync(join(root, part.output), { recursive: true, force: true });
  }
  await build();
  for (const part of stale) {
    mkdirSync(dirname(stampFile(part)), { recursive: true });
    writeFileSync(stampFile(part), JSON.stringify({ sources: part.sources, built: fingerprint(root, [part.output]) }));
  }
}

function fingerprint(root, paths, except) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = path !== except && statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) return;
    if (stats.isDirectory()) {
      const names = readdirSync(join(root, path)).filter((name) => !NO_EFFECT.test(name));
      for (const name of names.sort()) add(`${path}/${name}`);
    } else {
      hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
    }
  };
  paths.forEach(add);
  return hash.digest('hex');
}
