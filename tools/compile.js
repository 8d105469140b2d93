// `tsc -b`, except that the output names other projects by relative path. It then runs wherever the folders keep their
// places, as they do in the package, which has none of the links that npm makes between workspaces.
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { PROJECTS, ROOT, manifestOf } from './setup/workspace.js';

const IMPORT_OF_A_PROJECT = /(?<=(?:from |import[ (])['"])@bluffhouse\/[^'"]+/g;

const entries = new Map(
  PROJECTS.map((project) => {
    const { name, exports } = manifestOf(project);
    return [name, join(ROOT, project, exports['.'].default)];
  }),
);

function withRelativeImports(file, text) {
  return text.replace(IMPORT_OF_A_PROJECT, (name) => {
    if (!entries.has(name)) throw new Error(`${file} imports ${name}, which is no project's entry point.`);
    return relative(dirname(file), entries.get(name));
  });
}

const writeFile = (file, text) =>
  ts.sys.writeFile(file, /\.[jt]s$/.test(file) ? withRelativeImports(file, text) : text);

const host = ts.createSolutionBuilderHost({ ...ts.sys, writeFile });
// Nothing here reads doc comments, and `tsc` skips them too.
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
process.exitCode = ts.createSolutionBuilder(host, process.argv.slice(2), {}).build();
