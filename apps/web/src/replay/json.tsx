import type { ReactNode } from 'react';

const isCompound = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** JSON with each list of plain values, such as a hand, kept on one line. */
function linesOf(value: unknown, path: string, lead: string, comma: string, indent: string): [string, string][] {
  const list = Array.isArray(value);
  if (!isCompound(value) || (list && !value.some(isCompound))) {
    return [[path, `${indent}${lead}${JSON.stringify(value)}${comma}`]];
  }
  const inside = Object.entries(value).flatMap(([key, item], index, all) =>
    linesOf(item, `${path}/${key}`, list ? '' : `"${key}": `, index < all.length - 1 ? ',' : '', `${indent}  `),
  );
  return [
    [`${path}<`, `${indent}${lead}${list ? '[' : '{'}`],
    ...inside,
    [`${path}>`, `${indent}${list ? ']' : '}'}${comma}`],
  ];
}

const withoutComma = (line: string | undefined): string | undefined => line?.replace(/,$/, '');

interface JsonProps {
  label: string;
  value: unknown;
  /** The lines that differ from this are marked. */
  against?: unknown;
}

export function Json({ label, value, against }: JsonProps): ReactNode {
  const other = against ? new Map(linesOf(against, '', '', '', '')) : null;
  return (
    <pre
      role="group"
      aria-label={label}
      tabIndex={0}
      className="well max-h-80 overflow-auto p-3 text-xs leading-snug text-muted"
    >
      {linesOf(value, '', '', '', '').map(([path, line]) =>
        other && withoutComma(other.get(path)) !== withoutComma(line) ? (
          <mark key={path} className="block w-max min-w-full rounded-sm bg-ember-700 text-white">
            {line}
          </mark>
        ) : (
          `${line}\n`
        ),
      )}
    </pre>
  );
}
