/** Pages served over plain HTTP have `getRandomValues`, but no `randomUUID`. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}

export const newCommandId = (): string =>
  randomHex(16).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12})$/, '$1-$2-4$3-8$4-$5');

/** Doubles with each attempt, and is spread out so that clients of a restarted server do not return all at once. */
export const backoffMs = (attempt: number, mostMs = 4000): number =>
  Math.min(mostMs, 200 * 2 ** attempt) * (0.5 + Math.random() / 2);
