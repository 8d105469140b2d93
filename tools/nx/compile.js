// `tsc -p`, except that the output names other projects by relative path. It then runs wherever the folders keep their
// places, as they do in the package, which has none of the links that npm makes between workspaces.
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { PROJECTS, ROOT, manifestOf } from '../setup/workspace.js';

/** @type {typeof import('typescript')} To import it, Node would first scan its 9 MB for the names of exports. */
const ts = createRequire(import.meta.url)('typescript');

const IMPORT_OF_A_PROJECT = /(?<=(?:from |import[ (])['"])@bluffhouse\/[^'"]+/g;

const entries = new Map(
  PROJECTS.flatMap((project) => {
    const { name, exports } = manifestOf(project);
    return exports?.['.'] ? [[name, join(ROOT, project, exports['.'].default)]] : [];
  }),
);

/** @type {(file: string, text: string) => string} */
const withRelativeImports = (file, text) =>
  text.replace(IMPORT_OF_A_PROJECT, (name) => {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${file} imports ${name}, which is no project's entry point.`);
    return relative(dirname(file), entry);
  });

/** @type {(file: string, text: string) => void} */
const writeFile = (file, text) =>
  ts.sys.writeFile(file, /\.[jt]s$/.test(file) ? withRelativeImports(file, text) : text);

/** @param {import('typescript').Diagnostic[]} faults */
function stopAt(...faults) {
  if (faults.length === 0) return;
  const names = { getCanonicalFileName: String, getCurrentDirectory: () => ROOT, getNewLine: () => '\n' };
  console.error(ts.formatDiagnostics(faults, names));
  process.exit(1);
}

const file = join(ROOT, String(process.argv[2]), 'tsconfig.json');
const reader = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: stopAt };
// Checking is the `typecheck` target's job, and would double the time of a first start.
const config = ts.getParsedCommandLineOfConfigFile(file, { noCheck: true }, reader);
if (!config) process.exit(1);
stopAt(...config.errors);

const host = ts.createCompilerHost(config.options);
// Nothing here reads doc comments, and `tsc` skips them too.
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
const program = ts.createProgram(config.fileNames, config.options, host);
stopAt(...program.getOptionsDiagnostics(), ...program.getSyntacticDiagnostics());
stopAt(...program.emit(undefined, writeFile).diagnostics);
