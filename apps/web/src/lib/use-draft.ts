import { useState, useSyncExternalStore, type SetStateAction } from 'react';
import { onDraftChange, readDraft, writeDraft } from './drafts';

export type Draft<Value> = readonly [value: Value, set: (next: SetStateAction<Value>) => void, discard: () => void];

/** Whether a stored value is built like the example, which one from an older release may not be. */
export function isShapedLike(value: unknown, example: unknown): boolean {
  // A choice that is not yet made may become anything.
  if (example === null || example === undefined) return true;
  if (typeof value !== typeof example || Array.isArray(value) !== Array.isArray(example)) return false;
  if (typeof example !== 'object') return true;
  if (value === null) return false;
  if (Array.isArray(example)) return (value as unknown[]).every((item) => isShapedLike(item, example[0]));
  return Object.entries(example).every(([name, part]) => isShapedLike((value as Record<string, unknown>)[name], part));
}

/**
 * `useState` for what a player types or chooses: it outlasts the component and a reload, and follows other tabs, until
 * it is discarded or the player changes. The key names what it is for, such as `reply <case id>`; with null, nothing
 * is kept. Without a draft the value is `initial`, as that is now. Values must be JSON, and never a password.
 */
export function useDraft<Value>(
  key: string | null,
  initial: Value,
  isValid: (stored: unknown) => boolean = (stored) => isShapedLike(stored, initial),
): Draft<Value> {
  const [unkept, setUnkept] = useState<{ value: Value }>();
  const stored = useSyncExternalStore(
    onDraftChange,
    () => (key === null ? undefined : readDraft(key)),
    () => undefined,
  );
  const orInitial = (draft: unknown): Value => (draft !== undefined && isValid(draft) ? (draft as Value) : initial);
  const after = (next: SetStateAction<Value>, old: Value): Value =>
    typeof next === 'function' ? (next as (old: Value) => Value)(old) : next;

  if (key === null) {
    return [
      unkept ? unkept.value : initial,
      (next) => setUnkept((old) => ({ value: after(next, old ? old.value : initial) })),
      () => setUnkept(undefined),
    ];
  }
  const set = (next: SetStateAction<Value>): void => {
    const value = after(next, orInitial(readDraft(key)));
    writeDraft(key, JSON.stringify(value) === JSON.stringify(initial) ? undefined : value);
  };
  return [orInitial(stored), set, () => writeDraft(key, undefined)];
}
