// What a project's code and tests use outside it, read from their text so that no list has to be kept true.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECTS, ROOT, manifestOf } from '../setup/workspace.js';

const NOT_OURS = /^(node_modules|dist|out|generated|test-results|\..*)$/;
const IMPORT = /(?<=(?:from |import[ (])['"])@bluffhouse\/[\w-]+/g;
const QUOTED_PATH =
  /(?<=['"`])(@bluffhouse\/|\.\.?\/|README\.md|package\.json|(apps|docker|docs|libs|tools)\b)[\w./-]*/g;

const folders = new Map(PROJECTS.map((folder) => [manifestOf(folder).name, folder]));

/** @type {(file: string) => string} */
const read = (file) => readFileSync(join(ROOT, file), 'utf8');

/** @type {(file: string) => boolean} */
const isTest = (file) => /\.spec\.ts$|\/test\//.test(file);

/**
 * The code in a folder, without that of any project inside it.
 * @type {(folder: string) => string[]}
 */
export function codeIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (NOT_OURS.test(entry.name) || PROJECTS.includes(path)) return [];
    if (entry.isDirectory()) return codeIn(path);
    return /\.(js|tsx?)$/.test(path) ? [path] : [];
  });
}

/**
 * The projects that a project's source imports. Tests do not count: a library's may use what is built on it.
 * @type {(project: string) => string[]}
 */
export function importsOf(project) {
  const names = codeIn(project).flatMap((file) => (isTest(file) ? [] : (read(file).match(IMPORT) ?? [])));
  return [...new Set(names)].flatMap((name) => folders.get(name) ?? []).filter((other) => other !== project);
}

/**
 * The path that a quoted text in `file` stands for. A `name/testing` import is that project's test/index.ts.
 * @type {(file: string, text: string) => string | undefined}
 */
function resolve(file, text) {
  const [, name, subpath] = /^(@bluffhouse\/[\w-]+)(\/testing)?/.exec(text) ?? [];
  if (name) return folders.get(name)?.concat(subpath ? '/test/index.ts' : '');
  const path = join(text.startsWith('.') ? dirname(file) : '', text).replace(/\/$/, '');
  if (path.startsWith('.')) return undefined;
  return [path, path.replace(/\.js$/, '.ts')].find((candidate) => existsSync(join(ROOT, candidate)));
}

/**
 * The projects whose source, and the other files that, these specs and their support import or name in quotes.
 * @type {(specs: string[]) => { projects: string[], files: string[] }}
 */
export function usedByTests(specs) {
  const projects = new Set();
  const files = new Set(specs);
  for (const file of files) {
    if (!/\.[jt]s$/.test(file)) continue;
    for (const text of read(file).match(QUOTED_PATH) ?? []) {
      const path = resolve(file, text);
      if (!path) continue;
      const project = PROJECTS.find((folder) => `${path}/`.startsWith(`${folder}/`));
      if (project) projects.add(project);
      if (project && !isTest(path)) continue;
      files.add(statSync(join(ROOT, path)).isDirectory() ? `${path}/**/*` : path);
    }
  }
  return { projects: [...projects], files: [...files] };
}
