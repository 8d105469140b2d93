import { createHash } from 'node:crypto';

const withSortedKeys = (_key: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for equal JSON, and small enough to keep for every view of a long run. */
export const fingerprint = (value: object): string =>
  createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('base64').slice(0, 16);
