// The linter's rules that are ours alone. It loads them before anything is compiled.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

/** @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule */
/** @typedef {Parameters<ReturnType<NonNullable<Rule['create']>>[string] & {}>[0]} Node */

/**
 * An app's layers.json lists its folders from the top down, and a folder may import only those that come after it.
 * So no cycle can form among them, not even of types.
 * @type {Rule}
 */
const foldersInOrder = {
  create(context) {
    const { filename } = context;
    const app = filename.slice(0, filename.lastIndexOf(`${sep}src${sep}`));
    const folders = Object.values(JSON.parse(readFileSync(join(app, 'layers.json'), 'utf8'))).flat();
    /** @type {(path: string) => string} */
    const folderOf = (path) => relative(join(app, 'src'), path).split(sep)[0] ?? '';
    if (dirname(filename) === join(app, 'src')) return {};

    const own = folderOf(filename);
    const place = folders.indexOf(own);
    if (place < 0) context.report({ node: context.sourceCode.ast, message: `Add ${own} to layers.json.` });

    /** @param {Node} statement */
    const check = (statement) => {
      const source = 'source' in statement ? statement.source : null;
      if (source?.type !== 'Literal' || typeof source.value !== 'string' || !source.value.startsWith('.')) return;
      const other = folderOf(resolve(dirname(filename), source.value));
      if (other === '..' || folders.includes(other, place)) return;
      context.report({ node: source, message: `${own}/ may import only the folders that follow it in layers.json.` });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};

/** @type {Rule} */
const noCurrentDate = {
  create: (context) => ({
    NewExpression(node) {
      if (node.callee.type !== 'Identifier' || node.callee.name !== 'Date' || node.arguments.length > 0) return;
      context.report({ node, message: 'Take the time as an argument.' });
    },
  }),
};

export default {
  meta: { name: 'bluffhouse' },
  rules: { 'folders-in-order': foldersInOrder, 'no-current-date': noCurrentDate },
};
