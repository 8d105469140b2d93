import type { ReadText, TextLine } from '@bluffhouse/engine';

/** Stands in the place of a text's id, for one of its lines. */
export const keyOfLine = ({ id, line }: TextLine): string => `${id}#${line}`;

/** Parts a list of ids and of keys of lines. The lines are by text, in their order. */
export function partKeys(keys: readonly string[]): { wholeIds: string[]; lines: Map<string, number[]> } {
  const wholeIds = keys.filter((key) => !key.includes('#'));
  const lines = new Map<string, number[]>();
  for (const [id = '', line] of keys.map((key) => key.split('#'))) {
    if (line === undefined) continue;
    if (!lines.has(id)) lines.set(id, []);
    lines.get(id)?.push(Number(line));
  }
  for (const numbers of lines.values()) numbers.sort((a, b) => a - b);
  return { wholeIds, lines };
}

/** These lines alone, by their keys, in a form that can go to another thread. */
export function copyLines(wanted: readonly TextLine[], readText: ReadText): Map<string, string> {
  const split = new Map<string, string[]>();
  return new Map(
    wanted.map(({ id, line }) => {
      const text = readText(id, null, line);
      const lines = split.get(text) ?? text.split('\n');
      split.set(text, lines);
      return [keyOfLine({ id, line }), lines[line] ?? lines[0] ?? ''];
    }),
  );
}

export const readerOfLines =
  (copied: ReadonlyMap<string, string>): ReadText =>
  (id, _, line = 0) =>
    copied.get(keyOfLine({ id, line })) ?? '';
